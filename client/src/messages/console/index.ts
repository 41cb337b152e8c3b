// The console's texts, apart from the shop's so that buyers do not download them.
import { t as shared } from "..";
import { audit } from "./en/audit";
import { bank, coverage, fio, imports, overdue, payments } from "./en/bank";
import { codes, people, slips } from "./en/codes";
import { door, guests, scanners, scans, signingKey } from "./en/door";
import { access, events, frame, kit } from "./en/frame";
import { jobCauses } from "./en/jobCauses";
import { cancelEvent, orders, tickets } from "./en/orders";
import { overview } from "./en/overview";
import { planTexts } from "./en/plan";
import { checklist, copying, publishing } from "./en/publishing";
import { jobs, refunds } from "./en/refunds";
import { saleTexts } from "./en/sale";
import { settings } from "./en/settings";
import { eventDetails, eventPayment, prices, setup } from "./en/setup";
import { account, apiTokens, privacy, restore, roles, staff } from "./en/staff";
import { columns, period, statement } from "./en/statement";
import { waves } from "./en/waves";

export { format, ownZone } from "./formats";

export const t = {
  common: shared.common,
  place: shared.place,
  map: shared.map,
  ...planTexts,
  ...saleTexts,
  access,
  account,
  apiTokens,
  audit,
  bank,
  cancelEvent,
  checklist,
  codes,
  columns,
  copying,
  coverage,
  door,
  eventDetails,
  eventPayment,
  events,
  fio,
  frame,
  guests,
  imports,
  jobCauses,
  jobs,
  kit,
  orders,
  overdue,
  overview,
  payments,
  people,
  period,
  prices,
  privacy,
  publishing,
  refunds,
  restore,
  roles,
  scanners,
  scans,
  settings,
  setup,
  signingKey,
  slips,
  staff,
  statement,
  tickets,
  waves,
};
