import type { ComponentType } from "react";
import type { ManagedEventFragment, StaffRole } from "../operations.gen";

export interface Page<Props = object> {
  path: string;
  /** In the navigation, and in the browser's tab. */
  title: string;
  Content: ComponentType<Props>;
}

export interface EventPageProps {
  event: ManagedEventFragment;
  /** A page offers only what this role may do. */
  role: StaffRole;
  /** Call it after a change to what the event's heading shows. */
  reloadEvent: () => void;
}

/** The page that an address belongs to. The first page, at `/`, has no addresses below it. */
export function pageAt<Props>(pages: Page<Props>[], location: string): Page<Props> | undefined {
  return pages.find(({ path }) => location === path || location.startsWith(`${path}/`));
}
