import { useMemo } from "react";
import { type Outline, type Point, readable, seatSize } from "../../../map/geometry";
import type { PlanQuery } from "../../../map/operations.gen";
import { unpackSeats } from "../../../map/packedSeats";

export type PlannedHall = NonNullable<PlanQuery["event"]>;

/** The whole hall at a glance, with one place marked. */
export function SmallPlan({
  hall: { plan, zones },
  mark,
  label,
}: {
  hall: PlannedHall;
  mark: Point;
  label: string;
}) {
  // One path of round dots, since a large hall has too many seats for an element each.
  const seats = useMemo(
    () =>
      unpackSeats(plan.packedSeats)
        .map(({ x, y }) => `M${x} ${y}h0`)
        .join(""),
    [plan],
  );
  const side = Math.max(plan.width, plan.height);
  const markRadius = Math.max(seatSize * 0.6, side / 60);
  const drawn = plan.scenery.filter(({ kind }) => kind !== "TEXT");
  return (
    <svg className="small-plan" viewBox={`0 0 ${plan.width} ${plan.height}`} role="img" aria-label={label}>
      {drawn.map(({ kind, label, outline }, at) => (
        <g key={at} className={kind === "STAGE" ? "small-plan-stage" : "small-plan-area"}>
          <Area outline={outline} />
          {kind === "STAGE" && (
            <text
              transform={`translate(${outline.x} ${outline.y}) rotate(${readable(outline.rotation)})`}
              fontSize={Math.min(side / 22, outline.height * 0.7)}
            >
              {label}
            </text>
          )}
        </g>
      ))}
      <g className="small-plan-area">
        {[...zones, ...plan.groups].map(({ outline }, at) => outline && <Area key={at} outline={outline} />)}
      </g>
      <path className="small-plan-seats" d={seats} strokeWidth={seatSize} />
      <g className="small-plan-mark">
        <circle cx={mark.x} cy={mark.y} r={markRadius * 2.4} opacity={0.25} />
        <circle cx={mark.x} cy={mark.y} r={markRadius} />
      </g>
    </svg>
  );
}

function Area({ outline: { shape, x, y, width, height, rotation } }: { outline: Outline }) {
  const transform = `translate(${x} ${y}) rotate(${rotation})`;
  if (shape === "ELLIPSE") return <ellipse transform={transform} rx={width / 2} ry={height / 2} />;
  return <rect transform={transform} x={-width / 2} y={-height / 2} width={width} height={height} rx={16} />;
}
