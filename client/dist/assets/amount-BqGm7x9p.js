const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/en-WSwhvHne.js","assets/plural-nC126s4H.js","assets/cs-DRRDzqa4.js","assets/de-C3wqrUKi.js"])))=>i.map(i=>d[i]);
import{d as w,y as M,v as q,_ as b,w as v,s as A,a as j,B as L,j as a,C as F,q as B,D as R,p as _,A as C,r as f,u as H}from"./request-DFXxd5V7.js";import{N as O,I as k,D as W}from"./Dialog-DzqgBmve.js";import{W as Z,P as D}from"./wake-B4Zu2SR-.js";import{a as z,L as x,b as K,u as J,c as Q,R as V}from"./operations.gen-CF88TbEc.js";import{s as G}from"./download-CieNRFLh.js";const ve=Intl.DateTimeFormat().resolvedOptions().timeZone;function P(n){const t=new Intl.DateTimeFormat(w,{...n,timeZone:"UTC"});return(r,o=r)=>t.formatRange(new Date(r),new Date(o))}const E=P({day:"numeric",month:"short",year:"numeric"}),we={...M,shortDay:E,weekday:P({weekday:"short"}),monthOf:P({month:"long",year:"numeric"}),periods:n=>M.list(n.map(({from:t,through:r})=>E(t,r))),clock:(n,t)=>new Date(n).toLocaleTimeString(w,{hour:"numeric",minute:"2-digit",timeZone:t}),count:n=>n.toLocaleString(w)},X=await q({en:async()=>(await b(async()=>{const{en:n}=await import("./en-WSwhvHne.js");return{en:n}},__vite__mapDeps([0,1]))).en,cs:async()=>(await b(async()=>{const{cs:n}=await import("./cs-DRRDzqa4.js");return{cs:n}},__vite__mapDeps([2,1]))).cs,de:async()=>(await b(async()=>{const{de:n}=await import("./de-C3wqrUKi.js");return{de:n}},__vite__mapDeps([3,1]))).de}),d={common:v.common,place:v.place,map:v.map,...X},y=j("staff",L),p=A({token:y.read()});function Pe(n){y.write(n),p.set({token:n})}function Y(n){p.get().token===n&&(y.write(void 0),p.set({ended:!0}))}addEventListener("storage",()=>{const n=y.read();n!==p.get().token&&p.set({token:n})});function $e(n){const{data:t,failed:r,reload:o}=n.query;return t!==void 0?a.jsxs(a.Fragment,{children:[r&&a.jsx(O,{children:d.kit.stale}),n.children(t)]}):r?a.jsx(D,{icon:"alert",title:d.kit.unreachable,hint:d.kit.unreachableHint,children:a.jsx("button",{type:"button",className:"button",onClick:o,children:d.common.tryAgain})}):a.jsx(Z,{query:n.query})}class e extends String{__apiType;value;__meta__;constructor(t,r){super(t),this.value=t,this.__meta__=r}toString(){return this.value}}new e(`
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
    `,{fragmentName:"PageInfo"});new e(`
    fragment Account on BankAccount {
  iban
  domesticAccount
  currencies
  today
}
    `,{fragmentName:"Account"});new e(`
    fragment Money on Money {
  amount
  currency
}
    `,{fragmentName:"Money"});new e(`
    fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}
    fragment Money on Money {
  amount
  currency
}`,{fragmentName:"OrderRow"});new e(`
    fragment Period on Period {
  from
  through
}
    `,{fragmentName:"Period"});new e(`
    fragment Overdue on OverdueOrder {
  order {
    ...OrderRow
  }
  missing {
    ...Period
  }
  partlyPaid
  mayBePaid
}
    fragment Money on Money {
  amount
  currency
}
fragment Period on Period {
  from
  through
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}`,{fragmentName:"Overdue"});new e(`
    fragment PastImport on StatementImport {
  id
  importedAt
  source
  format
  credits
  withdrawnAt
  covers {
    ...Period
  }
}
    fragment Period on Period {
  from
  through
}`,{fragmentName:"PastImport"});new e(`
    fragment Fio on FioConnection {
  fetchedAt
  nextFetchAt
  problem
}
    `,{fragmentName:"Fio"});new e(`
    fragment Payment on BankPayment {
  id
  date
  reference
  name
  account
  message
  amount {
    ...Money
  }
  suggestions {
    similarReference
    sameName
    sameAmount
    order {
      ...OrderRow
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}`,{fragmentName:"Payment"});new e(`
    fragment ColumnQuestion on ColumnQuestion {
  columns
  rows
  roles
  signature
  guess
  dateOrder
  decimalMark
}
    `,{fragmentName:"ColumnQuestion"});new e(`
    fragment Problem on UserError {
  field
  message
  reason
}
    `,{fragmentName:"Problem"});new e(`
    fragment StatementRead on ImportStatementPayload {
  matched
  unmatched
  duplicates
  paid
  lapsed
  format
  needsPeriod
  covers {
    ...Period
  }
  paidOrders {
    ...OrderRow
  }
  lapsedOrders {
    ...OrderRow
  }
  question {
    ...ColumnQuestion
  }
  errors {
    ...Problem
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}
fragment Money on Money {
  amount
  currency
}
fragment Period on Period {
  from
  through
}
fragment ColumnQuestion on ColumnQuestion {
  columns
  rows
  roles
  signature
  guess
  dateOrder
  decimalMark
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}`,{fragmentName:"StatementRead"});new e(`
    fragment PricedCategory on Category {
  id
  ticketTypes {
    id
    name
    price {
      ...Money
    }
  }
}
    fragment Money on Money {
  amount
  currency
}`,{fragmentName:"PricedCategory"});new e(`
    fragment SeatName on Seat {
  groupKind
  groupLabel
  label
}
    `,{fragmentName:"SeatName"});new e(`
    fragment Sale on Order {
  id
  status
  total {
    ...Money
  }
  lines {
    seat {
      ...SeatName
    }
    zone {
      label
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment SeatName on Seat {
  groupKind
  groupLabel
  label
}`,{fragmentName:"Sale"});new e(`
    fragment Code on AccessCode {
  id
  code
  link
  name
  email
  quota
  used
  mailedAt
}
    `,{fragmentName:"Code"});new e(`
    fragment PeopleRead on ImportPeoplePayload {
  people {
    line
    name
    email
    quota
    alreadyInvited
  }
  columns
  notices {
    line
    text
  }
  problems {
    line
    text
  }
  created
  errors {
    ...Problem
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`,{fragmentName:"PeopleRead"});new e(`
    fragment Arrivals on Arrivals {
  tickets
  arrived
  inside
  unpaid
  conflicts
  forReview
  overTime {
    from
    count
  }
}
    `,{fragmentName:"Arrivals"});new e(`
    fragment Scanner on Scanner {
  id
  name
  lastSyncAt
  waiting
  revokedAt
}
    `,{fragmentName:"Scanner"});new e(`
    fragment Scan on Scan {
  id
  kind
  verdict
  door
  scannedAt
  usedAt
  usedAtDoor
  guest {
    name
    placeKind
    placeLabel
    seatLabel
  }
}
    `,{fragmentName:"Scan"});new e(`
    fragment ManagedEvent on Event {
  id
  slug
  name
  venue
  startsAt
  timeZone
  onSale
  saleStopped
  cancelled
  draft
  currency
  waves {
    opensAt
    closesAt
    needsCode
  }
}
    `,{fragmentName:"ManagedEvent"});new e(`
    fragment Refund on Order {
  ...OrderRow
  refundAccount
  refundDueByTransfer {
    ...Money
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}`,{fragmentName:"Refund"});new e(`
    fragment OrderDetail on Order {
  ...Refund
  soldBy
  outstanding {
    ...Money
  }
  refunded {
    ...Money
  }
  lines {
    id
    cancelled
    seat {
      ...SeatName
    }
    zone {
      label
    }
    ticketType {
      name
    }
    price {
      ...Money
    }
  }
  tickets {
    id
    number
    holderName
    passedOn
    checkedInAt
    seat {
      ...SeatName
    }
    zone {
      label
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}
fragment SeatName on Seat {
  groupKind
  groupLabel
  label
}
fragment Refund on Order {
  ...OrderRow
  refundAccount
  refundDueByTransfer {
    ...Money
  }
}`,{fragmentName:"OrderDetail"});new e(`
    fragment Holder on Holder {
  id
  kind
  label
  sessions
  lines {
    expiresAt
    seat {
      id
    }
    zone {
      label
    }
  }
}
    `,{fragmentName:"Holder"});new e(`
    fragment DrawnCategory on Category {
  id
  name
  color
  price {
    ...Money
  }
}
    fragment Money on Money {
  amount
  currency
}`,{fragmentName:"DrawnCategory"});new e(`
    fragment DrawnOutline on Outline {
  shape
  x
  y
  width
  height
  rotation
}
    `,{fragmentName:"DrawnOutline"});new e(`
    fragment DrawnEvent on Event {
  categories {
    ...DrawnCategory
  }
  zones {
    id
    label
    capacity
    categoryId
    outline {
      ...DrawnOutline
    }
  }
  plan {
    version
    background {
      picture
      outline {
        ...DrawnOutline
      }
    }
    scenery {
      kind
      label
      outline {
        ...DrawnOutline
      }
    }
    groups {
      id
      label
      outline {
        ...DrawnOutline
      }
      seats {
        id
        label
        x
        y
        categoryId
        blocked
        wheelchair
      }
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment DrawnOutline on Outline {
  shape
  x
  y
  width
  height
  rotation
}
fragment DrawnCategory on Category {
  id
  name
  color
  price {
    ...Money
  }
}`,{fragmentName:"DrawnEvent"});new e(`
    fragment SavedIds on Event {
  zones {
    id
    label
  }
  plan {
    version
    groups {
      id
      seats {
        id
      }
    }
  }
}
    `,{fragmentName:"SavedIds"});new e(`
    fragment PlanRefusal on UserError {
  ...Problem
  code
  seats {
    id
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`,{fragmentName:"PlanRefusal"});new e(`
    fragment SalesTotals on SalesReport {
  orders
  places
  value {
    ...Money
  }
  received {
    ...Money
  }
  outstanding {
    ...Money
  }
  refundsDue {
    ...Money
  }
}
    fragment Money on Money {
  amount
  currency
}`,{fragmentName:"SalesTotals"});new e(`
    fragment Settings on EventSettings {
  holdSeconds
  reholdCooldownSeconds
  holdBudgetSeconds
  maxSeatsPerOrder
  maxHeldPerDevice
  maxUnpaidSeats
  requireConfirmedEmail
  loneSeatRule
  loneSeatEndsHoursBefore
  releaseTime
  capacity
  dueWorkingDays
  graceWorkingDays
  holidayCalendar
  extraHolidays
  payAtDoor
  cardPaymentSeconds
  maxTransfers
  transfersEndHoursBefore
  waitingRoomPace
  retentionDays
}
    `,{fragmentName:"Settings"});new e(`
    fragment DraftProgress on Event {
  available
  paymentMethods
  categories {
    ticketTypes {
      price {
        amount
      }
    }
  }
}
    `,{fragmentName:"DraftProgress"});new e(`
    fragment EventTexts on Event {
  slug
  name
  venue
  description
  terms
  startsAt
  timeZone
  language
}
    `,{fragmentName:"EventTexts"});new e(`
    fragment CategoryPrices on Category {
  id
  name
  color
  ticketTypes {
    id
    name
    price {
      ...Money
    }
  }
}
    fragment Money on Money {
  amount
  currency
}`,{fragmentName:"CategoryPrices"});new e(`
    fragment Member on StaffMember {
  id
  name
  email
  role
  invited
}
    `,{fragmentName:"Member"});new e(`
    fragment AuditEntry on AuditEntry {
  id
  at
  actor
  action
  input
  eventId
  orderId
  finished
}
    `,{fragmentName:"AuditEntry"});new e(`
    fragment Wave on Wave {
  id
  name
  opensAt
  closesAt
  needsCode
  categoryIds
  quota
  quotaPerBuyer
}
    `,{fragmentName:"Wave"});const De=new e(`
    query NeedsOwner {
  needsOwner
}
    `),Ie=new e(`
    mutation CreateOwner($input: CreateOwnerInput!) {
  createOwner(input: $input) {
    token
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Se=new e(`
    mutation SignIn($input: SignInInput!) {
  signIn(input: $input) {
    token
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),he=new e(`
    mutation RequestPasswordReset($input: RequestPasswordResetInput!) {
  requestPasswordReset(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Me=new e(`
    mutation SetPassword($input: SetPasswordInput!) {
  setPassword(input: $input) {
    token
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Ee=new e(`
    mutation ChangePassword($input: ChangePasswordInput!) {
  changePassword(input: $input) {
    token
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Ae=new e(`
    query Accounts {
  bankAccounts {
    ...Account
  }
}
    fragment Account on BankAccount {
  iban
  domesticAccount
  currencies
  today
}`),Re=new e(`
    query AccountState($iban: String!, $currency: String, $first: Int) {
  bankAccount(iban: $iban) {
    today
    coverage(currency: $currency) {
      ...Period
    }
    overdueOrders(first: $first) {
      ...Overdue
    }
    imports(first: $first) {
      ...PastImport
    }
    fio {
      ...Fio
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment Period on Period {
  from
  through
}
fragment Overdue on OverdueOrder {
  order {
    ...OrderRow
  }
  missing {
    ...Period
  }
  partlyPaid
  mayBePaid
}
fragment PastImport on StatementImport {
  id
  importedAt
  source
  format
  credits
  withdrawnAt
  covers {
    ...Period
  }
}
fragment Fio on FioConnection {
  fetchedAt
  nextFetchAt
  problem
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}`),Ce=new e(`
    query SampleStatement($iban: String!) {
  bankAccount(iban: $iban) {
    sampleStatement
  }
}
    `),Oe=new e(`
    query Payments($iban: String!, $dismissed: Boolean, $first: Int, $after: String) {
  bankAccount(iban: $iban) {
    unmatchedPayments(dismissed: $dismissed, first: $first, after: $after) {
      totalCount
      pageInfo {
        ...PageInfo
      }
      nodes {
        ...Payment
      }
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
fragment Money on Money {
  amount
  currency
}
fragment Payment on BankPayment {
  id
  date
  reference
  name
  account
  message
  amount {
    ...Money
  }
  suggestions {
    similarReference
    sameName
    sameAmount
    order {
      ...OrderRow
    }
  }
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}`),ke=new e(`
    mutation ImportStatement($input: ImportStatementInput!) {
  importStatement(input: $input) {
    ...StatementRead
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}
fragment Money on Money {
  amount
  currency
}
fragment Period on Period {
  from
  through
}
fragment ColumnQuestion on ColumnQuestion {
  columns
  rows
  roles
  signature
  guess
  dateOrder
  decimalMark
}
fragment StatementRead on ImportStatementPayload {
  matched
  unmatched
  duplicates
  paid
  lapsed
  format
  needsPeriod
  covers {
    ...Period
  }
  paidOrders {
    ...OrderRow
  }
  lapsedOrders {
    ...OrderRow
  }
  question {
    ...ColumnQuestion
  }
  errors {
    ...Problem
  }
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}`),xe=new e(`
    mutation WithdrawImport($input: WithdrawImportInput!) {
  withdrawImport(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Ne=new e(`
    mutation AssignPayment($input: AssignPaymentInput!) {
  assignPayment(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Te=new e(`
    mutation DismissPayment($input: DismissPaymentInput!) {
  dismissPayment(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Ue=new e(`
    mutation SetFioToken($input: SetFioTokenInput!) {
  setFioToken(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),qe=new e(`
    query BoxOfficePrices($slug: String!) {
  event(slug: $slug) {
    categories {
      ...PricedCategory
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment PricedCategory on Category {
  id
  ticketTypes {
    id
    name
    price {
      ...Money
    }
  }
}`),je=new e(`
    mutation SellAtBoxOffice($input: SellAtBoxOfficeInput!) {
  sellAtBoxOffice(input: $input) {
    order {
      ...Sale
    }
    errors {
      ...Problem
      code
      seats {
        ...SeatName
      }
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}
fragment Money on Money {
  amount
  currency
}
fragment Sale on Order {
  id
  status
  total {
    ...Money
  }
  lines {
    seat {
      ...SeatName
    }
    zone {
      label
    }
  }
}
fragment SeatName on Seat {
  groupKind
  groupLabel
  label
}`),Le=new e(`
    query Codes($eventId: ID!, $search: String, $first: Int, $after: String) {
  accessCodes(eventId: $eventId, search: $search, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...PageInfo
    }
    nodes {
      ...Code
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
fragment Code on AccessCode {
  id
  code
  link
  name
  email
  quota
  used
  mailedAt
}`),Fe=new e(`
    mutation CreateCodes($input: CreateAccessCodesInput!) {
  createAccessCodes(input: $input) {
    accessCodes {
      ...Code
    }
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}
fragment Code on AccessCode {
  id
  code
  link
  name
  email
  quota
  used
  mailedAt
}`),Be=new e(`
    mutation UpdateCode($input: UpdateAccessCodeInput!) {
  updateAccessCode(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),_e=new e(`
    mutation MailCodes($input: MailAccessCodesInput!) {
  mailAccessCodes(input: $input) {
    mailed
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),He=new e(`
    mutation ImportPeople($input: ImportPeopleInput!) {
  importPeople(input: $input) {
    ...PeopleRead
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}
fragment PeopleRead on ImportPeoplePayload {
  people {
    line
    name
    email
    quota
    alreadyInvited
  }
  columns
  notices {
    line
    text
  }
  problems {
    line
    text
  }
  created
  errors {
    ...Problem
  }
}`),We=new e(`
    query Door($eventId: ID!) {
  now
  arrivals(eventId: $eventId) {
    ...Arrivals
  }
  scanners(eventId: $eventId) {
    ...Scanner
  }
  latest: scans(eventId: $eventId, filter: ADMITTED, first: 5) {
    ...Scan
  }
}
    fragment Arrivals on Arrivals {
  tickets
  arrived
  inside
  unpaid
  conflicts
  forReview
  overTime {
    from
    count
  }
}
fragment Scanner on Scanner {
  id
  name
  lastSyncAt
  waiting
  revokedAt
}
fragment Scan on Scan {
  id
  kind
  verdict
  door
  scannedAt
  usedAt
  usedAtDoor
  guest {
    name
    placeKind
    placeLabel
    seatLabel
  }
}`),Ze=new e(`
    query Scans($eventId: ID!, $filter: ScanFilter!, $first: Int, $after: ID) {
  scans(eventId: $eventId, filter: $filter, first: $first, after: $after) {
    ...Scan
  }
}
    fragment Scan on Scan {
  id
  kind
  verdict
  door
  scannedAt
  usedAt
  usedAtDoor
  guest {
    name
    placeKind
    placeLabel
    seatLabel
  }
}`),ze=new e(`
    query GuestList($eventId: ID!) {
  guestList(eventId: $eventId) {
    at
    tickets
    unpaid
  }
}
    `),Ke=new e(`
    mutation CreateScanner($input: CreateScannerInput!) {
  createScanner(input: $input) {
    scanner {
      id
    }
    pairingLink
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Je=new e(`
    mutation RevokeScanner($input: RevokeScannerInput!) {
  revokeScanner(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Qe=new e(`
    mutation RotateTicketKey {
  rotateTicketKey {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Ve=new e(`
    query Events($search: String, $from: Date, $first: Int, $after: String) {
  now
  ever: events(from: "1970-01-01", drafts: true, first: 1) {
    totalCount
  }
  events(search: $search, from: $from, drafts: true, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...PageInfo
    }
    nodes {
      ...ManagedEvent
      available
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
fragment ManagedEvent on Event {
  id
  slug
  name
  venue
  startsAt
  timeZone
  onSale
  saleStopped
  cancelled
  draft
  currency
  waves {
    opensAt
    closesAt
    needsCode
  }
}`),Ge=new e(`
    query EventFrame($slug: String!) {
  now
  event(slug: $slug) {
    ...ManagedEvent
    ...DraftProgress
  }
}
    fragment ManagedEvent on Event {
  id
  slug
  name
  venue
  startsAt
  timeZone
  onSale
  saleStopped
  cancelled
  draft
  currency
  waves {
    opensAt
    closesAt
    needsCode
  }
}
fragment DraftProgress on Event {
  available
  paymentMethods
  categories {
    ticketTypes {
      price {
        amount
      }
    }
  }
}`),Xe=new e(`
    query Me {
  me {
    id
    name
    email
    role
  }
}
    `),Ye=new e(`
    mutation SignOut {
  signOut {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),en=new e(`
    query PausedAfterRestore {
  pausedAfterRestore
}
    `),nn=new e(`
    mutation ResumeSales {
  resumeSales {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),tn=new e(`
    query FailedJobs {
  failedJobs {
    id
    kind
    attempts
    error
    failedAt
  }
}
    `),rn=new e(`
    mutation RetryJob($input: RetryJobInput!) {
  retryJob(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),an=new e(`
    query Orders($eventId: ID, $search: String, $status: OrderStatus, $refundDue: Boolean, $paymentMethod: PaymentMethod, $boxOffice: Boolean, $seatId: ID, $from: Time, $before: Time, $orderBy: OrderSortField = CREATED_AT, $direction: SortDirection = DESC, $first: Int, $after: String) {
  orders(
    eventId: $eventId
    search: $search
    status: $status
    refundDue: $refundDue
    paymentMethod: $paymentMethod
    boxOffice: $boxOffice
    seatId: $seatId
    from: $from
    before: $before
    orderBy: $orderBy
    direction: $direction
    first: $first
    after: $after
  ) {
    totalCount
    pageInfo {
      ...PageInfo
    }
    nodes {
      ...OrderRow
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
fragment Money on Money {
  amount
  currency
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}`),on=new e(`
    query Order($eventId: ID!, $orderId: ID!) {
  orders(eventId: $eventId, orderId: $orderId, first: 1) {
    nodes {
      ...OrderDetail
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}
fragment SeatName on Seat {
  groupKind
  groupLabel
  label
}
fragment OrderDetail on Order {
  ...Refund
  soldBy
  outstanding {
    ...Money
  }
  refunded {
    ...Money
  }
  lines {
    id
    cancelled
    seat {
      ...SeatName
    }
    zone {
      label
    }
    ticketType {
      name
    }
    price {
      ...Money
    }
  }
  tickets {
    id
    number
    holderName
    passedOn
    checkedInAt
    seat {
      ...SeatName
    }
    zone {
      label
    }
  }
}
fragment Refund on Order {
  ...OrderRow
  refundAccount
  refundDueByTransfer {
    ...Money
  }
}`),sn=new e(`
    mutation CancelAndRefund($input: CancelAndRefundInput!) {
  cancelAndRefund(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),un=new e(`
    mutation ReissueTicket($input: ReissueTicketInput!) {
  reissueTicket(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),mn=new e(`
    mutation RecordPayment($input: RecordPaymentInput!) {
  recordPayment(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),dn=new e(`
    mutation ExtendDueDate($input: ExtendDueDateInput!) {
  extendDueDate(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),ln=new e(`
    mutation AllowLatePayment($input: AllowLatePaymentInput!) {
  allowLatePayment(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),cn=new e(`
    mutation CorrectOrder($input: CorrectOrderInput!) {
  correctOrder(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),fn=new e(`
    mutation MoveToSeat($input: MoveToSeatInput!) {
  moveToSeat(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),gn=new e(`
    mutation ResendOrderMail($input: ResendOrderMailInput!) {
  resendOrderMail(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),pn=new e(`
    query OrderHistory($orderId: ID!) {
  orderHistory(orderId: $orderId) {
    at
    what
    who
    method
    amount {
      ...Money
    }
  }
}
    fragment Money on Money {
  amount
  currency
}`),yn=new e(`
    mutation MailBuyers($input: MailBuyersInput!) {
  mailBuyers(input: $input) {
    recipients
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),bn=new e(`
    query PrintableTickets($orderId: ID!) {
  orders(orderId: $orderId, first: 1) {
    nodes {
      event {
        name
        venue
        startsAt
        timeZone
      }
      tickets {
        id
        number
        holderName
        passedOn
        qrImage
        seat {
          ...SeatName
        }
        zone {
          label
        }
        ticketType {
          name
        }
      }
    }
  }
}
    fragment SeatName on Seat {
  groupKind
  groupLabel
  label
}`),vn=new e(`
    query OrderPdf($orderId: ID!) {
  orders(orderId: $orderId, first: 1) {
    nodes {
      ticketsPdf
    }
  }
}
    `),wn=new e(`
    query Overview($slug: String!, $eventId: ID!, $first: Int!) {
  now
  event(slug: $slug) {
    available
    nextReleaseAt
    settings {
      releaseTime
    }
  }
  holders(eventId: $eventId, first: $first) {
    ...Holder
  }
}
    fragment Holder on Holder {
  id
  kind
  label
  sessions
  lines {
    expiresAt
    seat {
      id
    }
    zone {
      label
    }
  }
}`),Pn=new e(`
    mutation ReleaseHolder($input: ReleaseHolderInput!) {
  releaseHolder(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),$n=new e(`
    mutation SetSaleStopped($input: SetSaleStoppedInput!) {
  setSaleStopped(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Dn=new e(`
    mutation ReleaseNow($input: ReleaseNowInput!) {
  releaseNow(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),In=new e(`
    query ActiveOrders($eventId: ID!) {
  paid: orders(eventId: $eventId, status: PAID, first: 1) {
    totalCount
  }
  unpaid: orders(eventId: $eventId, status: PENDING, first: 1) {
    totalCount
  }
}
    `),Sn=new e(`
    mutation CancelEvent($input: CancelEventInput!) {
  cancelEvent(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),hn=new e(`
    query DrawnPlan($slug: String!) {
  event(slug: $slug) {
    ...DrawnEvent
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment DrawnOutline on Outline {
  shape
  x
  y
  width
  height
  rotation
}
fragment DrawnCategory on Category {
  id
  name
  color
  price {
    ...Money
  }
}
fragment DrawnEvent on Event {
  categories {
    ...DrawnCategory
  }
  zones {
    id
    label
    capacity
    categoryId
    outline {
      ...DrawnOutline
    }
  }
  plan {
    version
    background {
      picture
      outline {
        ...DrawnOutline
      }
    }
    scenery {
      kind
      label
      outline {
        ...DrawnOutline
      }
    }
    groups {
      id
      label
      outline {
        ...DrawnOutline
      }
      seats {
        id
        label
        x
        y
        categoryId
        blocked
        wheelchair
      }
    }
  }
}`),Mn=new e(`
    query DrawnPlanFile($slug: String!) {
  event(slug: $slug) {
    planFile
  }
}
    `),En=new e(`
    query DrawnPlanPrices($slug: String!) {
  event(slug: $slug) {
    categories {
      id
      name
      color
      ticketTypes {
        id
        name
        price {
          amount
        }
      }
    }
  }
}
    `),An=new e(`
    mutation SaveDrawnPlan($input: SavePlanInput!) {
  savePlan(input: $input) {
    event {
      ...SavedIds
    }
    errors {
      ...PlanRefusal
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}
fragment SavedIds on Event {
  zones {
    id
    label
  }
  plan {
    version
    groups {
      id
      seats {
        id
      }
    }
  }
}
fragment PlanRefusal on UserError {
  ...Problem
  code
  seats {
    id
  }
}`),Rn=new e(`
    mutation ImportDrawnPlan($input: ImportPlanInput!) {
  importPlan(input: $input) {
    event {
      ...DrawnEvent
    }
    errors {
      ...PlanRefusal
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}
fragment Money on Money {
  amount
  currency
}
fragment DrawnOutline on Outline {
  shape
  x
  y
  width
  height
  rotation
}
fragment DrawnCategory on Category {
  id
  name
  color
  price {
    ...Money
  }
}
fragment DrawnEvent on Event {
  categories {
    ...DrawnCategory
  }
  zones {
    id
    label
    capacity
    categoryId
    outline {
      ...DrawnOutline
    }
  }
  plan {
    version
    background {
      picture
      outline {
        ...DrawnOutline
      }
    }
    scenery {
      kind
      label
      outline {
        ...DrawnOutline
      }
    }
    groups {
      id
      label
      outline {
        ...DrawnOutline
      }
      seats {
        id
        label
        x
        y
        categoryId
        blocked
        wheelchair
      }
    }
  }
}
fragment PlanRefusal on UserError {
  ...Problem
  code
  seats {
    id
  }
}`),Cn=new e(`
    mutation AddDrawnCategory($input: SetCategoriesInput!) {
  setCategories(input: $input) {
    event {
      planVersion
      categories {
        ...DrawnCategory
      }
    }
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}
fragment Money on Money {
  amount
  currency
}
fragment DrawnCategory on Category {
  id
  name
  color
  price {
    ...Money
  }
}`),On=new e(`
    mutation UploadTracedPicture($input: UploadPictureInput!) {
  uploadPicture(input: $input) {
    path
    width
    height
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),kn=new e(`
    query Refunds($first: Int, $after: String) {
  orders(refundDue: true, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...PageInfo
    }
    nodes {
      ...Refund
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
fragment Money on Money {
  amount
  currency
}
fragment OrderRow on Order {
  id
  status
  name
  email
  createdAt
  paymentMethod
  paymentReference
  dueDate
  paysLater
  total {
    ...Money
  }
  paid {
    ...Money
  }
  refundDue {
    ...Money
  }
  event {
    slug
    name
    timeZone
  }
}
fragment Refund on Order {
  ...OrderRow
  refundAccount
  refundDueByTransfer {
    ...Money
  }
}`),xn=new e(`
    query RefundList {
  refundList
}
    `),Nn=new e(`
    mutation RecordRefund($input: RecordRefundInput!) {
  recordRefund(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Tn=new e(`
    query KeyFigures($eventId: ID!) {
  salesReport(eventId: $eventId) {
    ...SalesTotals
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment SalesTotals on SalesReport {
  orders
  places
  value {
    ...Money
  }
  received {
    ...Money
  }
  outstanding {
    ...Money
  }
  refundsDue {
    ...Money
  }
}`),Un=new e(`
    query SalesReport($eventId: ID!, $slug: String!) {
  event(slug: $slug) {
    categories {
      id
      name
    }
  }
  salesReport(eventId: $eventId) {
    ...SalesTotals
    stepSeconds
    overTime {
      from
      places
      value {
        ...Money
      }
    }
    byCategory {
      categoryId
      capacity
      places
      value {
        ...Money
      }
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment SalesTotals on SalesReport {
  orders
  places
  value {
    ...Money
  }
  received {
    ...Money
  }
  outstanding {
    ...Money
  }
  refundsDue {
    ...Money
  }
}`),qn=new e(`
    query SeatingList($eventId: ID!) {
  now
  seatingList(eventId: $eventId) {
    name
    paid
    seat {
      ...SeatName
    }
  }
}
    fragment SeatName on Seat {
  groupKind
  groupLabel
  label
}`),jn=new e(`
    query TillReport($eventId: ID, $from: Date, $through: Date) {
  now
  tillReport(eventId: $eventId, from: $from, through: $through) {
    day
    person
    orders
    places
    freePlaces
    cash {
      ...Money
    }
    terminal {
      ...Money
    }
  }
}
    fragment Money on Money {
  amount
  currency
}`),Ln=new e(`
    mutation ExportTable($input: ExportTableInput!) {
  exportTable(input: $input) {
    path
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Fn=new e(`
    query Settings($slug: String!) {
  event(slug: $slug) {
    settings {
      ...Settings
    }
  }
}
    fragment Settings on EventSettings {
  holdSeconds
  reholdCooldownSeconds
  holdBudgetSeconds
  maxSeatsPerOrder
  maxHeldPerDevice
  maxUnpaidSeats
  requireConfirmedEmail
  loneSeatRule
  loneSeatEndsHoursBefore
  releaseTime
  capacity
  dueWorkingDays
  graceWorkingDays
  holidayCalendar
  extraHolidays
  payAtDoor
  cardPaymentSeconds
  maxTransfers
  transfersEndHoursBefore
  waitingRoomPace
  retentionDays
}`),Bn=new e(`
    mutation UpdateSettings($input: UpdateEventSettingsInput!) {
  updateEventSettings(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),_n=new e(`
    query EventDetails($slug: String!) {
  event(slug: $slug) {
    ...EventTexts
    picture
  }
}
    fragment EventTexts on Event {
  slug
  name
  venue
  description
  terms
  startsAt
  timeZone
  language
}`),Hn=new e(`
    query EventPrices($slug: String!) {
  event(slug: $slug) {
    categories {
      ...CategoryPrices
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment CategoryPrices on Category {
  id
  name
  color
  ticketTypes {
    id
    name
    price {
      ...Money
    }
  }
}`),Wn=new e(`
    query EventAccount($slug: String!) {
  cardProvider
  bankAccounts {
    iban
  }
  event(slug: $slug) {
    iban
    accountHolder
  }
}
    `),Zn=new e(`
    query EventReview($slug: String!, $eventId: ID!) {
  eventChecklist(eventId: $eventId) {
    code
    blocks
    subject
  }
  event(slug: $slug) {
    available
    paymentMethods
    iban
    categories {
      ...CategoryPrices
    }
    waves {
      id
      name
      opensAt
    }
  }
}
    fragment Money on Money {
  amount
  currency
}
fragment CategoryPrices on Category {
  id
  name
  color
  ticketTypes {
    id
    name
    price {
      ...Money
    }
  }
}`),zn=new e(`
    mutation CreateDraft($input: CreateEventInput!) {
  createEvent(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Kn=new e(`
    mutation UpdateEvent($input: UpdateEventInput!) {
  updateEvent(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Jn=new e(`
    mutation SetCategories($input: SetCategoriesInput!) {
  setCategories(input: $input) {
    event {
      categories {
        ...CategoryPrices
      }
    }
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}
fragment Money on Money {
  amount
  currency
}
fragment CategoryPrices on Category {
  id
  name
  color
  ticketTypes {
    id
    name
    price {
      ...Money
    }
  }
}`),Qn=new e(`
    mutation PublishEvent($input: PublishEventInput!) {
  publishEvent(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Vn=new e(`
    mutation DeleteEvent($input: DeleteEventInput!) {
  deleteEvent(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Gn=new e(`
    mutation CopyEvent($input: CopyEventInput!) {
  copyEvent(input: $input) {
    events {
      id
      slug
      name
      startsAt
      timeZone
    }
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Xn=new e(`
    mutation UploadEventPicture($input: UploadPictureInput!) {
  uploadPicture(input: $input) {
    path
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),Yn=new e(`
    query Members {
  me {
    id
  }
  members {
    ...Member
  }
}
    fragment Member on StaffMember {
  id
  name
  email
  role
  invited
}`),et=new e(`
    query ApiTokens {
  apiTokens {
    id
    name
    role
    createdAt
    revokedAt
  }
}
    `),nt=new e(`
    query AuditLog($eventId: ID, $search: String, $first: Int, $after: String) {
  auditLog(eventId: $eventId, search: $search, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...PageInfo
    }
    nodes {
      ...AuditEntry
    }
  }
}
    fragment PageInfo on PageInfo {
  hasNextPage
  endCursor
}
fragment AuditEntry on AuditEntry {
  id
  at
  actor
  action
  input
  eventId
  orderId
  finished
}`),tt=new e(`
    query LatestEvents {
  events(from: "1970-01-01", drafts: true, direction: DESC, first: 100) {
    nodes {
      id
      slug
      name
      startsAt
      timeZone
    }
  }
}
    `),rt=new e(`
    mutation InviteMember($input: InviteMemberInput!) {
  inviteMember(input: $input) {
    link
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),at=new e(`
    mutation SetMemberRole($input: SetMemberRoleInput!) {
  setMemberRole(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),ot=new e(`
    mutation RemoveMember($input: RemoveMemberInput!) {
  removeMember(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),st=new e(`
    mutation CreateApiToken($input: CreateApiTokenInput!) {
  createApiToken(input: $input) {
    token
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),it=new e(`
    mutation RevokeApiToken($input: RevokeApiTokenInput!) {
  revokeApiToken(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),ut=new e(`
    mutation ExportBuyer($input: ExportBuyerInput!) {
  exportBuyer(input: $input) {
    data
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),mt=new e(`
    mutation EraseBuyer($input: EraseBuyerInput!) {
  eraseBuyer(input: $input) {
    erased
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`),dt=new e(`
    query Waves($slug: String!) {
  now
  event(slug: $slug) {
    categories {
      id
      name
    }
    waves {
      ...Wave
    }
  }
}
    fragment Wave on Wave {
  id
  name
  opensAt
  closesAt
  needsCode
  categoryIds
  quota
  quotaPerBuyer
}`),lt=new e(`
    mutation SetWaves($input: SetWavesInput!) {
  setWaves(input: $input) {
    errors {
      ...Problem
    }
  }
}
    fragment Problem on UserError {
  field
  message
  reason
}`);function I(n,t){return n instanceof File?[{path:t,file:n}]:typeof n!="object"||n===null?[]:Object.entries(n).flatMap(([r,o])=>I(o,`${t}.${r}`))}const ee=n=>I(n,"variables").length>0;function ne(n,t,r){const o=I(t,"variables"),s=(m,i)=>i instanceof File?null:i,u=new FormData;return u.append("operations",JSON.stringify({query:n.toString(),variables:t},s)),u.append("map",JSON.stringify(Object.fromEntries(o.map(({path:m},i)=>[i,[m]])))),o.forEach(({file:m},i)=>u.append(String(i),m)),F(()=>B(u,r,R),!1)}async function N(n,t,r=R){const{token:o}=p.get();try{return ee(t)?await ne(n,t,o):await _(n,t,o,r)}catch(s){throw o&&s instanceof C&&s.code==="UNAUTHENTICATED"&&Y(o),s}}function ct(n,t){return z(n,t,N)}async function ft(n,t){return Object.values(await N(n,{input:t}))[0]}function S({label:n,hint:t,error:r,className:o="",children:s}){const u=f.useId();return a.jsxs("div",{className:`field ${o}`,children:[a.jsx("label",{htmlFor:u,children:n}),a.jsx("div",{className:"field-control",children:s({id:u,"aria-invalid":!!r,"aria-describedby":`${u}-error ${u}-hint`})}),a.jsx("p",{id:`${u}-error`,className:"field-error",hidden:!r,children:r}),a.jsx("p",{id:`${u}-hint`,className:"soft",hidden:!t,children:t})]})}function te({label:n,hint:t,error:r,onChange:o,after:s,...u}){return a.jsx(S,{label:n,hint:t,error:r,children:m=>a.jsxs(a.Fragment,{children:[a.jsx("input",{autoComplete:"off",...m,...u,onChange:i=>o(i.target.value)}),s]})})}function gt(n){return a.jsx(te,{inputMode:"numeric",className:"number",...n})}function pt({value:n,onChange:t,options:r,...o}){return a.jsx(S,{...o,children:s=>a.jsx("select",{...s,value:n,onChange:u=>t(u.target.value),children:r.map(u=>a.jsx("option",{value:u.value,children:u.label},u.value))})})}function yt({value:n,onChange:t,error:r,...o}){return a.jsx(S,{...o,error:r,className:"check",children:s=>a.jsx("input",{type:"checkbox",...s,checked:n,onChange:u=>t(u.target.checked)})})}function bt(n){const{form:t,submit:r,onSubmit:o,onCancel:s,decline:u=d.kit.cancel,aside:m,className:i="",children:l}=n,c=f.useRef(null);return f.useEffect(()=>{const g=c.current?.querySelector("[aria-invalid=true]");g?.focus({preventScroll:!0}),g?.scrollIntoView({block:"center"})},[t.problems]),a.jsxs("form",{ref:c,className:`form ${i}`,noValidate:!0,onSubmit:g=>{g.preventDefault(),o()},children:[l,a.jsxs("div",{className:"form-end",children:[a.jsx(T,{problems:t.general}),a.jsxs("div",{className:"buttons",children:[m,s&&a.jsx("button",{type:"button",className:"button",onClick:s,children:u}),a.jsx("button",{className:"button primary","aria-disabled":t.busy,children:r})]})]})]})}function T({problems:n}){return n.length===0?null:a.jsx(O,{children:n.map(({message:t},r)=>a.jsx("p",{children:t},r))})}const re=n=>({message:n instanceof C?n.message:d.kit.noAnswer});function U(){const n=f.useRef(!1),[t,r]=f.useState(!1),[o,s]=f.useState([]);async function u(m){if(!n.current){n.current=!0,r(!0),s([]);try{const i=await m();return s(i.errors),i.errors.length===0?i:void 0}catch(i){s([re(i)]);return}finally{n.current=!1,r(!1)}}}return{busy:t,problems:o,setProblems:s,run:u}}function vt(n,t="",r={}){const o=U(),[s,u]=f.useState(n),m=({field:i})=>i?.startsWith(t)?i.slice(t.length).split(".")[0]:void 0;return{...o,values:s,general:o.problems.filter(i=>!Object.hasOwn(s,m(i)??"")),bind:i=>({value:s[i],onChange:l=>u(c=>({...c,[i]:l})),error:ae(o.problems.find(l=>m(l)===i),r)}),reset(i){u(i),o.setProblems([])},refuses(i){const l=Object.entries(i).flatMap(([c,g])=>typeof g=="string"?[{field:t+c,message:g}]:[]);return o.setProblems(l),l.length>0}}}function ae(n,t={}){return(n?.reason??n?.message)?.replace(/\b([a-z]+[A-Z]\w*)( \(\d+\))?/g,(r,o)=>t[o]?`“${t[o]}”`:r)}function wt(n,t){const r=Object.entries(n).filter(([o,s])=>JSON.stringify(s)!==JSON.stringify(t[o]));return Object.fromEntries(r)}const Pt=n=>n.trim()===""&&d.kit.missing,$t=n=>!/^2\d{3}-\d\d-\d\d$/.test(n)&&d.kit.notADay;function Dt(n,t,r){return!(/^\d+$/.test(n.trim())&&Number(n)>=t&&Number(n)<=r)&&d.kit.wholeNumber(t,r)}const It=n=>n.trim()===""?null:Number(n),oe=6e3,$=A(void 0),St=n=>$.set({text:n});function ht(){const n=H($);return f.useEffect(()=>{const t=setTimeout(()=>$.set(void 0),oe);return()=>clearTimeout(t)},[n]),a.jsx("div",{className:"toast screen-only",role:"status",children:n&&a.jsxs("p",{children:[a.jsx(k,{name:"check"}),n.text]})})}function se(n,t){return t.filter(({roles:r})=>r.includes(n))}function ie(n,t){return n.find(({path:r})=>t===r||t.startsWith(`${r}/`))}const ue="/admin",h=`~${ue}`,Mt=(n,t="")=>`${h}/e/${n}${t}`,me=n=>`/e/${n}`,Et=n=>`${me(n)}?preview`;function At(n){const[t]=K(),r=ie(n.pages,t);if(J(d.frame.title([r?.title??d.frame.notFound,n.of].filter(Boolean).join(" · "))),f.useEffect(()=>{scrollTo(0,0)},[t]),!r)return a.jsx(le,{});const{role:o}=n.given;if(!r.roles.includes(o)){const[s]=se(o,n.pages);return r.path==="/"&&s?a.jsx(Q,{to:s.path,replace:!0}):a.jsx(de,{})}return a.jsx("main",{className:"column stack",children:a.jsx(V,{path:r.path,nest:!0,children:a.jsx(r.Content,{...n.given})})})}function de(){return a.jsx(D,{icon:"alert",title:d.frame.notForRole,hint:d.frame.notForRoleHint,children:a.jsx(x,{href:h,className:"button primary",children:d.frame.allEvents})})}function le(){return a.jsx(D,{icon:"search",title:d.frame.notFound,hint:d.frame.notFoundHint,children:a.jsx(x,{href:h,className:"button primary",children:d.frame.allEvents})})}function Rt(n){const[t]=f.useState(document.activeElement);return f.useEffect(()=>()=>{t instanceof HTMLElement&&t.focus()},[t]),a.jsx(W,{open:!0,...n})}function Ct({name:n,type:t,fetchText:r,children:o}){const s=U();async function u(){const m=await s.run(async()=>({text:await r(),errors:[]}));m&&G(new File([m.text],n,{type:t}))}return a.jsxs(a.Fragment,{children:[a.jsxs("button",{type:"button",className:"button","aria-disabled":s.busy,onClick:()=>{u()},children:[a.jsx(k,{name:"download"}),o]}),a.jsx(T,{problems:s.problems})]})}function Ot({label:n,accept:t,onFile:r,children:o}){const[s,u]=f.useState(!1),m=f.useEffectEvent(r);return f.useEffect(()=>{function i(c){if(!c.dataTransfer?.types.includes("Files"))return;c.preventDefault(),u(c.type==="dragover");const g=c.dataTransfer.files[0];c.type==="drop"&&g&&m(g)}const l=new AbortController;for(const c of["dragover","dragleave","drop"])addEventListener(c,i,{signal:l.signal});return()=>l.abort()},[]),a.jsxs("div",{className:s?"file-drop over":"file-drop",children:[a.jsxs("label",{className:"button",children:[n,a.jsx("input",{type:"file",className:"visually-hidden",accept:t,onChange:({target:i})=>{const l=i.files?.[0];i.value="",l&&r(l)}})]}),o]})}const ce=/^[1-9]\d{0,2}\.\d\d0$/;function kt(n){const t=n.replace(/\s/g,"");return/^\d+(\.\d+|,\d\d?)?$/.test(t)&&!ce.test(t)?t.replace(",","."):void 0}const xt=({amount:n})=>n.replace(/(\.\d\d)0$/,"$1");export{Be as $,Ne as A,N as B,Ie as C,Te as D,Ce as E,bt as F,le as G,h as H,ke as I,Ae as J,bn as K,$e as L,Xe as M,De as N,an as O,T as P,vn as Q,he as R,Me as S,te as T,gt as U,je as V,xe as W,kt as X,qe as Y,Dt as Z,Fe as _,Se as a,st as a$,_e as a0,Le as a1,He as a2,S as a3,Qn as a4,me as a5,Gn as a6,ze as a7,Ke as a8,Je as a9,kn as aA,xn as aB,Ln as aC,qn as aD,jn as aE,It as aF,wt as aG,Bn as aH,Fn as aI,Xn as aJ,Kn as aK,_n as aL,zn as aM,Wn as aN,Hn as aO,Jn as aP,Vn as aQ,Et as aR,Zn as aS,nt as aT,tt as aU,at as aV,rt as aW,ot as aX,Yn as aY,ut as aZ,mt as a_,Ze as aa,Qe as ab,We as ac,tn as ad,Ve as ae,rn as af,yn as ag,xt as ah,Nn as ai,cn as aj,dn as ak,ln as al,mn as am,gn as an,pn as ao,fn as ap,un as aq,on as ar,Un as as,Tn as at,In as au,Sn as av,wn as aw,Pn as ax,Dn as ay,$n as az,ct as b,it as b0,et as b1,dt as b2,lt as b3,ie as b4,Ge as b5,se as b6,At as b7,nn as b8,en as b9,ht as ba,Ye as bb,ue as bc,En as bd,Cn as be,Rn as bf,hn as bg,An as bh,Mn as bi,On as bj,Ee as c,St as d,U as e,we as f,Rt as g,Ue as h,Pt as i,sn as j,Pe as k,Mt as l,ft as m,Oe as n,ve as o,yt as p,Re as q,pt as r,p as s,d as t,vt as u,$t as v,re as w,ae as x,Ot as y,Ct as z};
