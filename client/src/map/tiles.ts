import type { Box } from "./geometry";
import type { Hall } from "./hall";

const seatsPerTile = 200;

/** Cuts a part of a hall into pieces that are each quick to draw, the middle ones last, where `pop` takes them first. */
export function tilesOf(hall: Hall, { left, top, right, bottom }: Box): Box[] {
  const across = Math.max(
    1,
    Math.ceil(Math.sqrt(hall.grid.about({ left, top, right, bottom }) / seatsPerTile)),
  );
  const [width, height] = [(right - left) / across, (bottom - top) / across];
  const fromMiddle = (tile: Box) =>
    Math.hypot(tile.left + tile.right - left - right, tile.top + tile.bottom - top - bottom);
  return Array.from({ length: across ** 2 }, (_, at) => {
    const [x, y] = [left + (at % across) * width, top + Math.floor(at / across) * height];
    return { left: x, top: y, right: x + width, bottom: y + height };
  }).sort((a, b) => fromMiddle(b) - fromMiddle(a));
}

/** Draws parts and takes them off their list until the deadline, and at least one, so that a slow phone finishes too. */
export function drawUntil(deadline: number, parts: Box[], draw: (part: Box) => void) {
  for (let part = parts.pop(); part; part = parts.pop()) {
    draw(part);
    if (performance.now() >= deadline) return;
  }
}
