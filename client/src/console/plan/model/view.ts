import { type Box, clamp, type Point, type Size } from "../../../map/geometry";
import { centreOf, toPlan, type View, viewWith } from "../../../map/viewport";
import type { Drawing } from "./drawing";
import { drawingBox, outlineOf } from "./space";

/** In CSS pixels. Above and below, it leaves room for the hint and the zoom buttons. */
const margin = 64;
const [farthest, closestFit, closest] = [0.005, 0.7, 3];
const emptyHall: Box = { left: -1200, top: -800, right: 1200, bottom: 800 };

export function viewOfBox(box: Box, screen: Size, most = closestFit): View {
  const area = outlineOf(box);
  const scale = Math.min((screen.width - margin) / area.width, (screen.height - 2 * margin) / area.height);
  return viewWith(area, centreOf(screen), clamp(scale, farthest, most));
}

export const viewOfAll = (drawing: Drawing, screen: Size) =>
  viewOfBox(drawing.length > 0 ? drawingBox(drawing) : emptyHall, screen);

/** What was under `from` on the screen comes to lie under `to`. */
export function dragged(view: View, from: Point, to: Point, factor = 1): View {
  return viewWith(toPlan(view, from), to, clamp(view.scale * factor, farthest, closest));
}
