// What lies over the drawing: the selection's frame and handles, guides, the marquee and the pointer's note.
import type { Box } from "../../../map/geometry";
import { trace } from "../../../map/trace";
import { t } from "../../../messages/console";
import type { Drawing, Selection } from "../model/drawing";
import { frameOf, handlesOf } from "../model/handles";
import { fromLocal, fullTurn, outlineOf, rectangle } from "../model/space";
import type { Sketch } from "../model/tools";
import { fill, type Pen, setFont, stroke } from "./pen";

export function drawFrame(pen: Pen, drawing: Drawing, selection: Selection) {
  const { context, colours, scale } = pen;
  const frame = frameOf(drawing, selection, scale);
  trace(pen, frame);
  stroke(pen, colours.accent, 1.25);
  for (const handle of handlesOf(drawing, selection, scale)) {
    if (handle.role === "turn") {
      const foot = fromLocal(frame, { x: 0, y: -frame.height / 2 });
      context.beginPath();
      context.moveTo(foot.x, foot.y);
      context.lineTo(handle.x, handle.y);
      stroke(pen, colours.accent, 1.25);
    }
    const round = handle.role === "turn" || handle.role === "bend";
    const size = (round ? 12 : 9) / scale;
    trace(pen, {
      ...rectangle(handle, size, size),
      shape: round ? "ELLIPSE" : "RECTANGLE",
      rotation: frame.rotation,
    });
    fill(pen, handle.role === "turn" ? colours.accent : colours.floor);
    stroke(pen, handle.role === "turn" ? colours.floor : colours.accent, 1.5);
  }
}

export function drawSketch(pen: Pen, { marquee, guides, note }: Sketch, visible: Box) {
  const { context, colours, scale } = pen;
  context.fillStyle = colours.guide;
  if (guides?.x !== undefined)
    context.fillRect(guides.x, visible.top, 1 / scale, visible.bottom - visible.top);
  if (guides?.y !== undefined)
    context.fillRect(visible.left, guides.y, visible.right - visible.left, 1 / scale);
  if (marquee) {
    trace(pen, outlineOf(marquee));
    fill(pen, colours.accent, 0.08);
    stroke(pen, colours.accent);
  }
  if (!note) return;
  const text = "seats" in note ? t.plan.seatCount(note.seats) : t.plan.angle(fullTurn(note.angle));
  setFont(pen, 13 / scale);
  const width = context.measureText(text).width + 16 / scale;
  const centre = { x: note.at.x + width / 2 + 14 / scale, y: note.at.y + 26 / scale };
  trace(pen, rectangle(centre, width, 24 / scale), 6 / scale);
  fill(pen, colours.accent);
  context.fillStyle = colours.onAccent;
  context.fillText(text, centre.x, centre.y);
}
