// The console's texts, apart from the shop's so that buyers do not download them.
import { t as shared } from "..";
import { bank, coverage, fio, imports, overdue, payments } from "./en/bank";
import { codes, people, slips } from "./en/codes";
import { door, guests, scanners, scans, signingKey } from "./en/door";
import { access, events, frame, kit } from "./en/frame";
import { cancelEvent, orders, tickets } from "./en/orders";
import { overview } from "./en/overview";
import { planTexts } from "./en/plan";
import { jobs, refunds } from "./en/refunds";
import { saleTexts } from "./en/sale";
import { settings } from "./en/settings";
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
  bank,
  cancelEvent,
  codes,
  columns,
  coverage,
  door,
  events,
  fio,
  frame,
  guests,
  imports,
  jobs,
  kit,
  orders,
  overdue,
  overview,
  payments,
  people,
  period,
  refunds,
  scanners,
  scans,
  settings,
  signingKey,
  slips,
  statement,
  tickets,
  waves,
};
