import{g as A,r as i,k as B,p as F,z as J}from"./request-DFXxd5V7.js";function G(e,t){if(e instanceof RegExp)return{keys:!1,pattern:e};var n,r,s,c,a=[],u="",o=e.split("/");for(o[0]||o.shift();s=o.shift();)n=s[0],n==="*"?(a.push(n),u+=s[1]==="?"?"(?:/(.*))?":"/(.*)"):n===":"?(r=s.indexOf("?",1),c=s.indexOf(".",1),a.push(s.substring(1,~r?r:~c?c:s.length)),u+=~r&&!~c?"(?:/([^/]+?))?":"/([^/]+?)",~c&&(u+=(~r?"?":"")+"\\"+s.substring(c))):u+="/"+s;return{keys:a,pattern:new RegExp("^"+u+(t?"(?=$|/)":"/?$"),"i")}}var w={exports:{}},k={};var C;function Q(){if(C)return k;C=1;var e=A();function t(l,d){return l===d&&(l!==0||1/l===1/d)||l!==l&&d!==d}var n=typeof Object.is=="function"?Object.is:t,r=e.useState,s=e.useEffect,c=e.useLayoutEffect,a=e.useDebugValue;function u(l,d){var p=d(),y=r({inst:{value:p,getSnapshot:d}}),f=y[0].inst,g=y[1];return c(function(){f.value=p,f.getSnapshot=d,o(f)&&g({inst:f})},[l,p,d]),s(function(){return o(f)&&g({inst:f}),l(function(){o(f)&&g({inst:f})})},[l]),a(p),p}function o(l){var d=l.getSnapshot;l=l.value;try{var p=d();return!n(l,p)}catch{return!0}}function h(l,d){return d()}var m=typeof window>"u"||typeof window.document>"u"||typeof window.document.createElement>"u"?h:u;return k.useSyncExternalStore=e.useSyncExternalStore!==void 0?e.useSyncExternalStore:m,k}var O;function W(){return O||(O=1,w.exports=Q()),w.exports}var Z=W();const X=B.useInsertionEffect,Y=typeof window<"u"&&typeof window.document<"u"&&typeof window.document.createElement<"u",U=Y?i.useLayoutEffect:i.useEffect,ee=X||U,E=e=>{const t=i.useRef([e,(...n)=>t[0](...n)]).current;return ee(()=>{t[0]=e}),t[1]},L=["popstate","pushState","replaceState","hashchange"];let v=[];const _=()=>v.forEach(e=>e()),te=e=>(v.push(e)===1&&L.forEach(t=>addEventListener(t,_)),()=>{v=v.filter(t=>t!==e),v.length||L.forEach(t=>removeEventListener(t,_))}),P=(e,t)=>Z.useSyncExternalStore(te,e,t),I=()=>location.search,ne=({ssrSearch:e}={})=>P(I,e!=null?()=>e:I),D=()=>location.pathname,re=({ssrPath:e}={})=>P(D,e!=null?()=>e:D),se=()=>history.state,pe=()=>P(se,()=>null),oe=(e,{replace:t=!1,state:n=null}={})=>history[t?"replaceState":"pushState"](n,"",e),ae=e=>[re(e),oe],$=Symbol.for("wouter_v3");if(typeof history<"u"&&typeof window[$]>"u"){for(const e of["pushState","replaceState"]){const t=history[e];history[e]=function(){const n=t.apply(this,arguments),r=new Event(e);return r.arguments=arguments,dispatchEvent(r),n}}Object.defineProperty(window,$,{value:!0})}const j=(e="")=>e==="/"?"":e,ce=(e,t)=>e[0]==="~"?e.slice(1):j(t)+e,q=(e,t)=>(e=x(j(e)),t=x(t),!e||(t.toLowerCase()+"/").startsWith(e.toLowerCase()+"/")?t.slice(e.length)||"/":"~"+t),x=e=>{try{return e.includes("%")?decodeURI(e):e}catch{return e}},ue=e=>x(e[0]==="?"?e.slice(1):e),H={hook:ae,searchHook:ne,parser:G,base:"",ssrPath:void 0,ssrSearch:void 0,ssrContext:void 0,hrefs:e=>e,aroundNav:(e,t,n)=>e(t,n)},N=i.createContext(H),S=()=>i.useContext(N),T={},M=i.createContext(T),ie=()=>i.useContext(M),z=(e,t=e.base)=>q(t,e.hook(e)[0]),R=e=>{const[t,n]=e.hook(e);return[q(e.base,t),E((r,s)=>e.aroundNav(n,ce(r,e.base),s))]},le=()=>R(S()),fe=()=>{const e=S();return ue(e.searchHook(e))},K=(e,t,n,r)=>{const{pattern:s,keys:c}=t instanceof RegExp?{pattern:t}:e(t||"*",r),a=s.exec(n);if(!a)return[!1,null];const u={};for(let o=1;o<a.length;o++)u[o-1]=a[o];if(c)for(let o=0;o<c.length;o++)u[c[o]]=a[o+1];else Object.assign(u,a.groups);return r?[!0,u,a[0]]:[!0,u]},he=({children:e,...t})=>{const n=S(),r=t.hook?H:n;let s=r;if(t.ssrPath){const[o,h=t.ssrSearch??""]=t.ssrPath.split("?");o&&(t.ssrSearch=h,t.ssrPath=o)}t.hrefs=t.hrefs??t.hook?.hrefs,t.searchHook=t.searchHook??t.hook?.searchHook;let c=i.useRef(r),a=c.current,u=a;for(let o in r){const h=o==="base"?r[o]+(t[o]??""):t[o]??r[o];h!==u[o]&&(a===u&&(c.current=u={...u}),u[o]=h),(h!==r[o]||h!==s[o])&&(s=u)}return i.createElement(N.Provider,{value:s},e)},de=({children:e,component:t},n)=>t?i.createElement(t,{params:n}):typeof e=="function"?e(n):e,me=e=>{let t=i.useRef(T);const n=t.current,r=Object.keys(e);return t.current=r.length!==Object.keys(n).length||r.some(s=>e[s]!==n[s])?e:n};function Se(){const[e,t]=le(),n=fe(),r=i.useMemo(()=>new URLSearchParams(n),[n]);let s=r;const c=E((a,u)=>{s=new URLSearchParams(typeof a=="function"?a(s):a);const o=s.toString();t(e+(o?"?"+o:""),u)});return[r,c]}const ge=({path:e,nest:t,match:n,...r})=>{const s=S(),c=z(s),[a,u,o]=n??K(s.parser,e,c,t),h=me({...ie(),...u});if(!a)return null;const m=de(r,h);return i.createElement(M.Provider,{value:h},o?i.createElement(he,{base:o},m):m)},ve=i.forwardRef((e,t)=>{const n=S(),[r,s]=R(n),{to:c="",href:a=c,onClick:u,asChild:o,children:h,className:m,replace:l,state:d,transition:p,...y}=e;return y.onClick=E(f=>{f.ctrlKey||f.metaKey||f.altKey||f.shiftKey||f.button!==0||(u?.(f),f.defaultPrevented||(f.preventDefault(),s(a,e)))}),y.href=n.hrefs(a[0]==="~"?a.slice(1):n.base+a,n),m!==void 0&&(y.className=m?.call?m(r===a):m),t&&(y.ref=t),o&&i.isValidElement(h)?i.cloneElement(h,y):i.createElement("a",y,h)}),V=(e,t=[])=>{if(Array.isArray(e))for(const n of e)V(n&&n.type===i.Fragment?n.props.children:n,t);else t.push(e);return t},Ee=({children:e,location:t})=>{const n=S(),r=z(n);for(const s of V(e)){let c=0;if(i.isValidElement(s)&&(c=K(n.parser,s.props.path,t||r,s.props.nest))[0])return i.cloneElement(s,{match:c})}return null},we=e=>{const{to:t,href:n=t}=e,r=S(),[,s]=R(r),c=E(()=>s(t||n,e)),{ssrContext:a}=r;return U(()=>{c()},[]),a&&(a.redirectTo=t),null};function ke(e,t,n=F){const r=JSON.stringify(t),[s,c]=i.useState(),[a,u]=i.useState({});i.useEffect(()=>{let l=!0,d;function p(y){(a.send??n)(e,JSON.parse(r)).then(f=>{l&&c({key:r,data:f,failed:!1})},f=>{l&&(c(g=>({key:r,data:g?.key===r?g.data:void 0,failed:!0,error:f})),d=window.setTimeout(()=>p(y+1),J(f,y)))})}return p(0),()=>{l=!1,clearTimeout(d)}},[e,r,a,n]);const o=i.useCallback(()=>u({}),[]),h=i.useCallback(l=>u({send:l}),[]),m=s?.key===r?s:void 0;return{data:m?.data,failed:m?.failed??!1,error:m?.error,reload:o,reloadBy:h}}function xe(e){i.useEffect(()=>{e&&(document.title=e)},[e])}class b extends String{__apiType;value;__meta__;constructor(t,n){super(t),this.value=t,this.__meta__=n}toString(){return this.value}}new b(`
    fragment Outline on Outline {
  shape
  x
  y
  width
  height
  rotation
}
    `,{fragmentName:"Outline"});const Pe=new b(`
    query Plan($slug: String!) {
  event(slug: $slug) {
    id
    timeZone
    categories {
      id
      name
      color
      price {
        amount
        currency
      }
    }
    zones {
      id
      label
      available
      categoryId
      outline {
        ...Outline
      }
    }
    plan {
      version
      width
      height
      packedSeats
      scenery {
        kind
        label
        outline {
          ...Outline
        }
      }
      groups {
        kind
        label
        outline {
          ...Outline
        }
        size
      }
    }
  }
}
    fragment Outline on Outline {
  shape
  x
  y
  width
  height
  rotation
}`),Re=new b(`
    subscription SeatMap($eventId: ID!) {
  seatMap(eventId: $eventId) {
    planVersion
    snapshot
    nextReleaseAt
    changes {
      index
      state
    }
    zones {
      id
      available
    }
  }
}
    `);export{ve as L,Pe as P,ge as R,Ee as S,ke as a,le as b,we as c,Se as d,he as e,Re as f,pe as g,P as h,oe as n,xe as u};
