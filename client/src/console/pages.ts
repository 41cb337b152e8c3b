// To add a page, give it a folder and an entry here. A page owns the addresses below its path too.
import { t } from "../messages/console";
import { BankPage } from "./bank/BankPage";
import { BoxOfficePage } from "./boxOffice/BoxOfficePage";
import { CodesPage } from "./codes/CodesPage";
import { DoorPage } from "./door/DoorPage";
import { EventsPage } from "./events/EventsPage";
import type { EventPageProps, Page } from "./frame/page";
import { allRoles, managers, sellers } from "./frame/roles";
import { JobsPage } from "./jobs/JobsPage";
import { OrdersPage } from "./orders/OrdersPage";
import { OverviewPage } from "./overview/OverviewPage";
import { PlanPage } from "./plan/PlanPage";
import { RefundsPage } from "./refunds/RefundsPage";
import { ReportsPage } from "./reports/ReportsPage";
import { SettingsPage } from "./settings/SettingsPage";
import { WavesPage } from "./waves/WavesPage";

/** At /admin/PATH. */
export const topPages: Page[] = [
  { path: "/", title: t.events.title, roles: allRoles, Content: EventsPage },
  { path: "/bank", title: t.bank.title, roles: managers, Content: BankPage },
  { path: "/refunds", title: t.refunds.title, roles: managers, Content: RefundsPage },
  { path: "/jobs", title: t.jobs.title, roles: managers, Content: JobsPage },
];

/** At /admin/e/SLUG/PATH. */
export const eventPages: Page<EventPageProps>[] = [
  { path: "/", title: t.overview.title, roles: sellers, Content: OverviewPage },
  { path: "/orders", title: t.orders.title, roles: sellers, Content: OrdersPage },
  { path: "/box-office", title: t.boxOffice.title, roles: sellers, Content: BoxOfficePage },
  { path: "/reports", title: t.reports.title, roles: sellers, Content: ReportsPage },
  { path: "/plan", title: t.plan.title, roles: managers, Content: PlanPage },
  { path: "/waves", title: t.waves.title, roles: managers, Content: WavesPage },
  { path: "/codes", title: t.codes.title, roles: managers, Content: CodesPage },
  { path: "/door", title: t.door.title, roles: allRoles, Content: DoorPage },
  { path: "/settings", title: t.settings.title, roles: managers, Content: SettingsPage },
];
