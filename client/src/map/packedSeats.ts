import type { Point } from "./geometry";

export interface PackedSeat extends Point {
  id: string;
  index: number;
  label: string;
  /** A position in the event's categories. */
  category: number;
  wheelchair: boolean;
}

type Columns = Record<"id" | "x" | "y" | "category" | "wheelchair", number[]> & { label: string[] };

/** Reads `Plan.packedSeats`, in which ids and positions are differences from the seat before. */
export function unpackSeats(packed: string): PackedSeat[] {
  const columns = JSON.parse(packed) as Columns;
  const wheelchairs = new Set(columns.wheelchair);
  let [id, x, y] = [0, 0, 0];
  return columns.label.map((label, index) => ({
    id: `seat_${(id += columns.id[index] ?? 0)}`,
    index,
    label,
    x: (x += columns.x[index] ?? 0),
    y: (y += columns.y[index] ?? 0),
    category: columns.category[index] ?? -1,
    wheelchair: wheelchairs.has(index),
  }));
}
