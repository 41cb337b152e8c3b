import{r as c,j as i,w as g,A as p}from"./request-DFXxd5V7.js";class e extends String{__apiType;value;__meta__;constructor(t,a){super(t),this.value=t,this.__meta__=a}toString(){return this.value}}new e(`
    fragment Money on Money {
  amount
  currency
}
    `,{fragmentName:"Money"});new e(`
    fragment Reason on UserError {
  code
  message
}
    `,{fragmentName:"Reason"});new e(`
    fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
    `,{fragmentName:"SeatName"});new e(`
    fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}
    fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment Reason on UserError {
  code
  message
}`,{fragmentName:"Refusal"});new e(`
    fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
    fragment Money on Money {
  amount
  currency
}`,{fragmentName:"TicketType"});new e(`
    fragment CartLine on Line {
  id
  expiresAt
  price {
    ...Money
  }
  ticketType {
    id
    name
  }
  seat {
    ...SeatName
    wheelchair
    ticketTypes {
      ...TicketType
    }
  }
  zone {
    id
    label
    ticketTypes {
      ...TicketType
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}`,{fragmentName:"CartLine"});new e(`
    fragment Cart on Cart {
  expiresAt
  total {
    ...Money
  }
  warnings {
    ...Refusal
  }
  lines {
    ...CartLine
  }
}
    fragment CartLine on Line {
  id
  expiresAt
  price {
    ...Money
  }
  ticketType {
    id
    name
  }
  seat {
    ...SeatName
    wheelchair
    ticketTypes {
      ...TicketType
    }
  }
  zone {
    id
    label
    ticketTypes {
      ...TicketType
    }
  }
}
fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment Reason on UserError {
  code
  message
}
fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}`,{fragmentName:"Cart"});new e(`
    fragment CartOutcome on CartPayload {
  cart {
    ...Cart
  }
  errors {
    ...Refusal
  }
}
    fragment Cart on Cart {
  expiresAt
  total {
    ...Money
  }
  warnings {
    ...Refusal
  }
  lines {
    ...CartLine
  }
}
fragment CartLine on Line {
  id
  expiresAt
  price {
    ...Money
  }
  ticketType {
    id
    name
  }
  seat {
    ...SeatName
    wheelchair
    ticketTypes {
      ...TicketType
    }
  }
  zone {
    id
    label
    ticketTypes {
      ...TicketType
    }
  }
}
fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment Reason on UserError {
  code
  message
}
fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}`,{fragmentName:"CartOutcome"});new e(`
    fragment Buyer on Buyer {
  confirmedEmail
  maxSeatsPerOrder
  invitation {
    name
    quota
    remainingQuota
  }
}
    `,{fragmentName:"Buyer"});new e(`
    fragment EventHeading on Event {
  slug
  name
  venue
  startsAt
  timeZone
}
    `,{fragmentName:"EventHeading"});new e(`
    fragment SaleTimes on Event {
  startsAt
  saleStopped
  cancelled
  waves {
    id
    name
    opensAt
    closesAt
    needsCode
    categoryIds
    quotaPerBuyer
  }
}
    `,{fragmentName:"SaleTimes"});new e(`
    fragment EventListing on Event {
  ...EventHeading
  ...SaleTimes
  picture
  available
  categories {
    ticketTypes {
      price {
        ...Money
      }
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment EventHeading on Event {
  slug
  name
  venue
  startsAt
  timeZone
}
fragment SaleTimes on Event {
  startsAt
  saleStopped
  cancelled
  waves {
    id
    name
    opensAt
    closesAt
    needsCode
    categoryIds
    quotaPerBuyer
  }
}`,{fragmentName:"EventListing"});new e(`
    fragment EventDetails on Event {
  id
  ...EventHeading
  description
  terms
  picture
  draft
  planVersion
  ...SaleTimes
  available
  paymentMethods
  transferDueDate
  settings {
    holdSeconds
    reholdCooldownSeconds
    maxSeatsPerOrder
    requireConfirmedEmail
    capacity
    waitingRoomPace
    cardPaymentSeconds
  }
  categories {
    id
    name
    color
    ticketTypes {
      ...TicketType
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment EventHeading on Event {
  slug
  name
  venue
  startsAt
  timeZone
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment SaleTimes on Event {
  startsAt
  saleStopped
  cancelled
  waves {
    id
    name
    opensAt
    closesAt
    needsCode
    categoryIds
    quotaPerBuyer
  }
}`,{fragmentName:"EventDetails"});new e(`
    fragment Ticket on Ticket {
  id
  number
  holderName
  qrImage
  checkedInAt
  passedOn
  canTransfer
  ticketType {
    name
  }
  seat {
    ...SeatName
    x
    y
  }
  zone {
    label
    outline {
      x
      y
    }
  }
}
    fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}`,{fragmentName:"Ticket"});new e(`
    fragment OrderDetails on Order {
  id
  status
  received
  paysLater
  name
  email
  dueDate
  paymentReference
  paymentUrl
  cardDeadline
  availablePaymentMethods
  refundAccount
  needsRefundAccount
  event {
    ...EventHeading
    cancelled
  }
  total {
    ...Money
  }
  paid {
    ...Money
  }
  outstanding {
    ...Money
  }
  refunded {
    ...Money
  }
  refundDue {
    ...Money
  }
  refundDueByTransfer {
    ...Money
  }
  lines {
    id
    cancelled
    price {
      ...Money
    }
    ticketType {
      name
    }
    seat {
      ...SeatName
    }
    zone {
      label
    }
  }
  tickets {
    ...Ticket
  }
  bankTransfer {
    iban
    domesticAccount
    accountHolder
    amount {
      ...Money
    }
    reference
    qrImage
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment EventHeading on Event {
  slug
  name
  venue
  startsAt
  timeZone
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment Ticket on Ticket {
  id
  number
  holderName
  qrImage
  checkedInAt
  passedOn
  canTransfer
  ticketType {
    name
  }
  seat {
    ...SeatName
    x
    y
  }
  zone {
    label
    outline {
      x
      y
    }
  }
}`,{fragmentName:"OrderDetails"});new e(`
    fragment QueuePlace on QueuePlace {
  admitted
  opensAt
  position
  waitSeconds
  askAgainIn
}
    `,{fragmentName:"QueuePlace"});const S=new e(`
    query CurrentCart($eventId: ID!) {
  now
  buyer(eventId: $eventId) {
    ...Buyer
  }
  cart(eventId: $eventId) {
    ...Cart
  }
}
    fragment Cart on Cart {
  expiresAt
  total {
    ...Money
  }
  warnings {
    ...Refusal
  }
  lines {
    ...CartLine
  }
}
fragment CartLine on Line {
  id
  expiresAt
  price {
    ...Money
  }
  ticketType {
    id
    name
  }
  seat {
    ...SeatName
    wheelchair
    ticketTypes {
      ...TicketType
    }
  }
  zone {
    id
    label
    ticketTypes {
      ...TicketType
    }
  }
}
fragment Buyer on Buyer {
  confirmedEmail
  maxSeatsPerOrder
  invitation {
    name
    quota
    remainingQuota
  }
}
fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment Reason on UserError {
  code
  message
}
fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}`),k=new e(`
    mutation HoldBestSeats($input: HoldBestSeatsInput!) {
  outcome: holdBestSeats(input: $input) {
    ...CartOutcome
  }
}
    fragment Cart on Cart {
  expiresAt
  total {
    ...Money
  }
  warnings {
    ...Refusal
  }
  lines {
    ...CartLine
  }
}
fragment CartLine on Line {
  id
  expiresAt
  price {
    ...Money
  }
  ticketType {
    id
    name
  }
  seat {
    ...SeatName
    wheelchair
    ticketTypes {
      ...TicketType
    }
  }
  zone {
    id
    label
    ticketTypes {
      ...TicketType
    }
  }
}
fragment CartOutcome on CartPayload {
  cart {
    ...Cart
  }
  errors {
    ...Refusal
  }
}
fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment Reason on UserError {
  code
  message
}
fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}`),C=new e(`
    mutation HoldSeats($input: HoldSeatsInput!) {
  outcome: holdSeats(input: $input) {
    ...CartOutcome
  }
}
    fragment Cart on Cart {
  expiresAt
  total {
    ...Money
  }
  warnings {
    ...Refusal
  }
  lines {
    ...CartLine
  }
}
fragment CartLine on Line {
  id
  expiresAt
  price {
    ...Money
  }
  ticketType {
    id
    name
  }
  seat {
    ...SeatName
    wheelchair
    ticketTypes {
      ...TicketType
    }
  }
  zone {
    id
    label
    ticketTypes {
      ...TicketType
    }
  }
}
fragment CartOutcome on CartPayload {
  cart {
    ...Cart
  }
  errors {
    ...Refusal
  }
}
fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment Reason on UserError {
  code
  message
}
fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}`),v=new e(`
    mutation ReleaseSeats($input: ReleaseSeatsInput!) {
  outcome: releaseSeats(input: $input) {
    ...CartOutcome
  }
}
    fragment Cart on Cart {
  expiresAt
  total {
    ...Money
  }
  warnings {
    ...Refusal
  }
  lines {
    ...CartLine
  }
}
fragment CartLine on Line {
  id
  expiresAt
  price {
    ...Money
  }
  ticketType {
    id
    name
  }
  seat {
    ...SeatName
    wheelchair
    ticketTypes {
      ...TicketType
    }
  }
  zone {
    id
    label
    ticketTypes {
      ...TicketType
    }
  }
}
fragment CartOutcome on CartPayload {
  cart {
    ...Cart
  }
  errors {
    ...Refusal
  }
}
fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment Reason on UserError {
  code
  message
}
fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}`),E=new e(`
    mutation HoldPlaces($input: HoldPlacesInput!) {
  outcome: holdPlaces(input: $input) {
    ...CartOutcome
  }
}
    fragment Cart on Cart {
  expiresAt
  total {
    ...Money
  }
  warnings {
    ...Refusal
  }
  lines {
    ...CartLine
  }
}
fragment CartLine on Line {
  id
  expiresAt
  price {
    ...Money
  }
  ticketType {
    id
    name
  }
  seat {
    ...SeatName
    wheelchair
    ticketTypes {
      ...TicketType
    }
  }
  zone {
    id
    label
    ticketTypes {
      ...TicketType
    }
  }
}
fragment CartOutcome on CartPayload {
  cart {
    ...Cart
  }
  errors {
    ...Refusal
  }
}
fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment Reason on UserError {
  code
  message
}
fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}`),M=new e(`
    mutation ChooseTicketType($input: ChooseTicketTypeInput!) {
  outcome: chooseTicketType(input: $input) {
    ...CartOutcome
  }
}
    fragment Cart on Cart {
  expiresAt
  total {
    ...Money
  }
  warnings {
    ...Refusal
  }
  lines {
    ...CartLine
  }
}
fragment CartLine on Line {
  id
  expiresAt
  price {
    ...Money
  }
  ticketType {
    id
    name
  }
  seat {
    ...SeatName
    wheelchair
    ticketTypes {
      ...TicketType
    }
  }
  zone {
    id
    label
    ticketTypes {
      ...TicketType
    }
  }
}
fragment CartOutcome on CartPayload {
  cart {
    ...Cart
  }
  errors {
    ...Refusal
  }
}
fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment Reason on UserError {
  code
  message
}
fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}`),R=new e(`
    mutation Checkout($input: CheckoutInput!) {
  checkout(input: $input) {
    order {
      id
      secret
      event {
        ...EventHeading
      }
    }
    errors {
      ...Refusal
    }
  }
}
    fragment EventHeading on Event {
  slug
  name
  venue
  startsAt
  timeZone
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment Reason on UserError {
  code
  message
}
fragment Refusal on UserError {
  ...Reason
  field
  retryAt
  canIdentify
  seats {
    ...SeatName
  }
  suggestions {
    add {
      ...SeatName
    }
    remove {
      ...SeatName
    }
  }
}`),N=new e(`
    query CardProvider {
  cardProvider
}
    `),w=new e(`
    mutation JoinWaitlist($input: JoinWaitlistInput!) {
  outcome: joinWaitlist(input: $input) {
    errors {
      ...Reason
    }
  }
}
    fragment Reason on UserError {
  code
  message
}`),A=new e(`
    mutation RedeemAccessCode($input: RedeemAccessCodeInput!) {
  outcome: redeemAccessCode(input: $input) {
    errors {
      ...Reason
    }
  }
}
    fragment Reason on UserError {
  code
  message
}`),b=new e(`
    mutation RequestEmailConfirmation($input: RequestEmailConfirmationInput!) {
  outcome: requestEmailConfirmation(input: $input) {
    errors {
      ...Reason
    }
  }
}
    fragment Reason on UserError {
  code
  message
}`),h=new e(`
    mutation ConfirmEmail($input: ConfirmEmailInput!) {
  outcome: confirmEmail(input: $input) {
    errors {
      ...Reason
    }
  }
}
    fragment Reason on UserError {
  code
  message
}`),x=new e(`
    mutation RequestOrderLinks($input: RequestOrderLinksInput!) {
  outcome: requestOrderLinks(input: $input) {
    errors {
      ...Reason
    }
  }
}
    fragment Reason on UserError {
  code
  message
}`),L=new e(`
    mutation StartSession($fingerprint: String!) {
  startSession(input: {fingerprint: $fingerprint}) {
    token
    errors {
      code
      message
    }
  }
}
    `),I=new e(`
    query Events($search: String, $after: String) {
  now
  events(search: $search, first: 12, after: $after) {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      ...EventListing
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment EventHeading on Event {
  slug
  name
  venue
  startsAt
  timeZone
}
fragment SaleTimes on Event {
  startsAt
  saleStopped
  cancelled
  waves {
    id
    name
    opensAt
    closesAt
    needsCode
    categoryIds
    quotaPerBuyer
  }
}
fragment EventListing on Event {
  ...EventHeading
  ...SaleTimes
  picture
  available
  categories {
    ticketTypes {
      price {
        ...Money
      }
    }
  }
}`),$=new e(`
    query Clock {
  now
}
    `),D=new e(`
    query Event($slug: String!) {
  event(slug: $slug) {
    ...EventDetails
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment EventHeading on Event {
  slug
  name
  venue
  startsAt
  timeZone
}
fragment TicketType on TicketType {
  id
  name
  price {
    ...Money
  }
}
fragment SaleTimes on Event {
  startsAt
  saleStopped
  cancelled
  waves {
    id
    name
    opensAt
    closesAt
    needsCode
    categoryIds
    quotaPerBuyer
  }
}
fragment EventDetails on Event {
  id
  ...EventHeading
  description
  terms
  picture
  draft
  planVersion
  ...SaleTimes
  available
  paymentMethods
  transferDueDate
  settings {
    holdSeconds
    reholdCooldownSeconds
    maxSeatsPerOrder
    requireConfirmedEmail
    capacity
    waitingRoomPace
    cardPaymentSeconds
  }
  categories {
    id
    name
    color
    ticketTypes {
      ...TicketType
    }
  }
}`),P=new e(`
    query Order($secret: String!) {
  now
  order(secret: $secret) {
    ...OrderDetails
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment EventHeading on Event {
  slug
  name
  venue
  startsAt
  timeZone
}
fragment SeatName on Seat {
  id
  index
  groupKind
  groupLabel
  label
}
fragment OrderDetails on Order {
  id
  status
  received
  paysLater
  name
  email
  dueDate
  paymentReference
  paymentUrl
  cardDeadline
  availablePaymentMethods
  refundAccount
  needsRefundAccount
  event {
    ...EventHeading
    cancelled
  }
  total {
    ...Money
  }
  paid {
    ...Money
  }
  outstanding {
    ...Money
  }
  refunded {
    ...Money
  }
  refundDue {
    ...Money
  }
  refundDueByTransfer {
    ...Money
  }
  lines {
    id
    cancelled
    price {
      ...Money
    }
    ticketType {
      name
    }
    seat {
      ...SeatName
    }
    zone {
      label
    }
  }
  tickets {
    ...Ticket
  }
  bankTransfer {
    iban
    domesticAccount
    accountHolder
    amount {
      ...Money
    }
    reference
    qrImage
  }
}
fragment Ticket on Ticket {
  id
  number
  holderName
  qrImage
  checkedInAt
  passedOn
  canTransfer
  ticketType {
    name
  }
  seat {
    ...SeatName
    x
    y
  }
  zone {
    label
    outline {
      x
      y
    }
  }
}`),O=new e(`
    mutation CancelOrder($input: CancelOrderInput!) {
  outcome: cancelOrder(input: $input) {
    errors {
      ...Reason
    }
  }
}
    fragment Reason on UserError {
  code
  message
}`),U=new e(`
    mutation SwitchPaymentMethod($input: SwitchPaymentMethodInput!) {
  outcome: switchPaymentMethod(input: $input) {
    order {
      paymentUrl
    }
    errors {
      ...Reason
    }
  }
}
    fragment Reason on UserError {
  code
  message
}`),q=new e(`
    mutation SetRefundAccount($input: SetRefundAccountInput!) {
  outcome: setRefundAccount(input: $input) {
    errors {
      ...Reason
    }
  }
}
    fragment Reason on UserError {
  code
  message
}`),H=new e(`
    query TicketsPdf($secret: String!) {
  order(secret: $secret) {
    ticketsPdf
  }
}
    `),B=new e(`
    query CalendarFile($secret: String!) {
  order(secret: $secret) {
    calendarFile
  }
}
    `),K=new e(`
    mutation TransferTicket($input: TransferTicketInput!) {
  outcome: transferTicket(input: $input) {
    errors {
      ...Reason
      field
    }
  }
}
    fragment Reason on UserError {
  code
  message
}`),z=new e(`
    mutation JoinQueue($input: JoinQueueInput!) {
  joinQueue(input: $input) {
    place {
      ...QueuePlace
    }
    errors {
      code
      retryAt
    }
  }
}
    fragment QueuePlace on QueuePlace {
  admitted
  opensAt
  position
  waitSeconds
  askAgainIn
}`);function Q({label:n,error:t,...a}){const o=c.useId(),r=`${o}-error`;return i.jsxs("div",{className:"field",children:[i.jsx("label",{htmlFor:o,children:n}),i.jsx("input",{id:o,"aria-invalid":!!t,"aria-describedby":t&&r,...a}),t&&i.jsx("p",{id:r,className:"field-error",children:t})]})}const y=n=>n instanceof p?n.message:g.cart.failed;async function f(n){try{return(await n()).outcome.errors[0]?.message}catch(t){return y(t)}}function _(n){const[t,a]=c.useState(!1),[o,r]=c.useState(n);async function d(s,m){a(!0),r(void 0);const u=await f(s);a(!1),r(u),u||m()}function l(s,m){t||d(s,m)}return{busy:t,problem:o,setProblem:r,send:l}}export{M as C,D as E,Q as F,E as H,z as J,P as O,v as R,L as S,H as T,k as a,C as b,S as c,A as d,$ as e,y as f,I as g,N as h,R as i,O as j,U as k,q as l,B as m,K as n,h as o,f as p,b as q,w as r,x as s,_ as u};
