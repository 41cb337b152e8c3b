import { type Outline, radians } from "./geometry";

/** Begins a path along an outline, with a rectangle's corners rounded by up to `corner`. */
export function trace(
  { context }: { context: CanvasRenderingContext2D },
  { shape, x, y, width, height, rotation }: Outline,
  corner = 0,
) {
  context.beginPath();
  if (shape === "ELLIPSE") {
    context.ellipse(x, y, width / 2, height / 2, radians(rotation), 0, 2 * Math.PI);
    return;
  }
  context.save();
  context.translate(x, y);
  context.rotate(radians(rotation));
  context.roundRect(-width / 2, -height / 2, width, height, Math.min(corner, width / 4, height / 4));
  context.restore();
}
