import { format, t } from "../../messages";
import type { Queue } from "./useQueue";

/** People wait in another tab, and see only this. */
export function tabTitle(name: string, { waits, place, justAdmitted }: Queue, hasCart: boolean): string {
  if (waits && place?.position) return `${t.queue.tab(format.count(place.position))} · ${name}`;
  return justAdmitted && !hasCart ? `${t.queue.yourTurn} · ${name}` : name;
}
