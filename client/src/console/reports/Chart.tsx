import { ticksUpTo } from "./axis";

export interface Point {
  /** Where its step begins, from 0 to 1. */
  at: number;
  value: number;
  /** Shown under the pointer. */
  text: string;
}

interface Props {
  title: string;
  /** What the chart shows, for those who cannot see it. */
  summary: string;
  kind: "bars" | "area";
  points: Point[];
  /** Of one step, from 0 to 1. */
  width: number;
  ends: [string, string];
  formatTick: (value: number) => string;
}

/** The plot stretches to any width, and the labels stand outside it so that they do not. */
export function Chart({ title, summary, kind, points, width, ends, formatTick }: Props) {
  const ticks = ticksUpTo(Math.max(...points.map(({ value }) => value))).reverse();
  const y = (value: number) => 100 * (1 - value / (ticks[0] ?? 1));
  const line = `M0 100${points.map(({ at, value }) => `H${100 * at}L${100 * (at + width)} ${y(value)}`).join("")}`;
  return (
    <figure className="card panel chart">
      <figcaption>{title}</figcaption>
      <div className="chart-ticks soft" aria-hidden>
        {ticks.map((tick) => (
          <span key={tick}>{formatTick(tick)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <path className="chart-grid" d={ticks.map((tick) => `M0 ${y(tick)}H100`).join("")} />
        {kind === "area" && (
          <>
            <path className="chart-area" d={`${line}V100Z`} />
            <path className="chart-line" d={line} />
          </>
        )}
        {points.map(({ at, value, text }) => (
          <rect
            key={at}
            className={`chart-${kind}-step`}
            x={100 * at + 10 * width}
            y={y(value)}
            width={80 * width}
            height={100 - y(value)}
          >
            <title>{text}</title>
          </rect>
        ))}
      </svg>
      <div className="chart-ends soft" aria-hidden>
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </div>
    </figure>
  );
}
