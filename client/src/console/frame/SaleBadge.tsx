import { format, t } from "../../messages/console";
import type { ManagedEventFragment } from "../operations.gen";
import { phaseOf } from "../waves/phase";

export function SaleBadge({ event, now }: { event: ManagedEventFragment; now: string }) {
  const { sale } = t.frame;
  const inPhase = (phase: string) => event.waves.filter((wave) => phaseOf(wave, event, now) === phase);
  if (event.cancelled) return <span className="badge warn">{sale.cancelled}</span>;
  if (event.draft) return <span className="badge">{sale.draft}</span>;
  if (event.saleStopped) return <span className="badge warn">{sale.stopped}</span>;
  if (event.onSale) {
    const open = inPhase("open");
    const codesOnly = open.length > 0 && open.every((wave) => wave.needsCode);
    return <span className="badge good">{codesOnly ? sale.codesOnly : sale.open}</span>;
  }
  const [next] = inPhase("coming");
  return (
    <span className="badge">
      {next ? sale.opens(format.dateTime(next.opensAt, event.timeZone)) : sale.over}
    </span>
  );
}
