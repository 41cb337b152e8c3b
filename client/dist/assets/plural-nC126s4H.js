function s(e){const l=new Intl.PluralRules(e),n=new Intl.NumberFormat(e);return(r,t)=>(t[l.select(r)]??t.other).replace("#",n.format(r))}export{s as p};
