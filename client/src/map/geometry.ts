import type { OutlineFragment } from "./operations.gen";

export type Outline = OutlineFragment;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How wide a seat is drawn, in the plan's centimetres. */
export const seatSize = 44;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));
export const radians = (degrees: number) => (degrees * Math.PI) / 180;

export function boxAround({ x, y }: Point, reach: number): Box {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function grow(box: Box, by: number): Box {
  return { left: box.left - by, top: box.top - by, right: box.right + by, bottom: box.bottom + by };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function boundsOf({ x, y, width, height, rotation }: Outline): Box {
  if (rotation !== 0) return boxAround({ x, y }, Math.hypot(width, height) / 2);
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

/** A point as measured from an outline's centre, along its own sides. */
export function seenFrom(outline: Outline, point: Point): Point {
  const angle = radians(-outline.rotation);
  const [dx, dy] = [point.x - outline.x, point.y - outline.y];
  return { x: dx * Math.cos(angle) - dy * Math.sin(angle), y: dx * Math.sin(angle) + dy * Math.cos(angle) };
}

/** The angle, from -90 up to 90 degrees, at which text along a line is not upside down. */
export const readable = (degrees: number) => ((((degrees + 90) % 180) + 180) % 180) - 90;

export function contains(outline: Outline, point: Point): boolean {
  const { x, y } = seenFrom(outline, point);
  const [across, down] = [x / (outline.width / 2), y / (outline.height / 2)];
  if (outline.shape === "ELLIPSE") return Math.hypot(across, down) <= 1;
  return Math.abs(across) <= 1 && Math.abs(down) <= 1;
}
