import { type Box, clamp, grow, type Outline, overlaps, radians, seatSize } from "../../../map/geometry";
import { trace } from "../../../map/trace";
import { t } from "../../../messages/console";
import { type Drawing, type Group, isGroup, ofType, type Scenery, type Zone } from "../model/drawing";
import { arcOf, lengthOf, pointOn } from "../model/rows";
import { itemBox } from "../model/space";
import { drawSeats, type Looks } from "./drawSeats";
import { fill, type Pen, setFont, stroke } from "./pen";

const labelGap = seatSize * 1.4;

/** Lines a metre apart, or five times as far as often as it takes to keep them from crowding. */
export function drawGrid(pen: Pen, { left, top, right, bottom }: Box) {
  const { context, colours, scale } = pen;
  let step = 100;
  while (step * scale < 14) step *= 5;
  context.fillStyle = colours.line;
  context.globalAlpha = 0.55;
  for (let x = Math.ceil(left / step) * step; x < right; x += step)
    context.fillRect(x, top, 1 / scale, bottom - top);
  for (let y = Math.ceil(top / step) * step; y < bottom; y += step)
    context.fillRect(left, y, right - left, 1 / scale);
  context.globalAlpha = 1;
}

export function drawPicture(
  { context }: Pen,
  image: HTMLImageElement,
  { x, y, width, height, rotation }: Outline,
) {
  context.save();
  context.translate(x, y);
  context.rotate(radians(rotation));
  context.globalAlpha = 0.45;
  context.drawImage(image, -width / 2, -height / 2, width, height);
  context.restore();
}

export function drawItems(pen: Pen, drawing: Drawing, looks: Looks, visible: Box) {
  const near = grow(visible, 2 * labelGap);
  const items = drawing.filter((item) => overlaps(itemBox(item), near));
  const groups = items.filter(isGroup);
  for (const piece of ofType(items, "SCENERY")) drawScenery(pen, piece, looks);
  for (const zone of ofType(items, "ZONE")) drawZone(pen, zone, looks);
  for (const { key, outline } of ofType(items, "TABLE")) {
    trace(pen, outline, 12);
    fill(pen, pen.colours.table);
    edge(pen, looks.selection.has(key), pen.colours.wall);
  }
  drawGroupLabels(pen, groups);
  drawSeats(pen, groups, looks, near);
}

function edge(pen: Pen, selected: boolean, usual: string) {
  stroke(pen, selected ? pen.colours.ink : usual, selected ? 2 : 1);
}

function drawGroupLabels(pen: Pen, groups: Group[]) {
  const { context, colours, scale } = pen;
  context.fillStyle = colours.inkSoft;
  if (setFont(pen, clamp(9 / scale, 42, 64))) {
    for (const { label, outline } of ofType(groups, "TABLE")) {
      const across = Math.abs(Math.sin(radians(outline.rotation))) > 0.5 ? outline.height : outline.width;
      context.fillText(label, outline.x, outline.y + 2, across * 0.85);
    }
  }
  if (!setFont(pen, clamp(10 / scale, 28, 70))) return;
  for (const row of ofType(groups, "ROW")) {
    const arc = arcOf(row);
    const share = labelGap / lengthOf(arc);
    const ends = Number.isFinite(share)
      ? [pointOn(arc, -share), pointOn(arc, 1 + share)]
      : [{ x: arc.from.x - labelGap, y: arc.from.y }];
    for (const { x, y } of ends) context.fillText(row.label, x, y, 70);
  }
}

function drawScenery(pen: Pen, { key, kind, label, outline }: Scenery, { selection }: Looks) {
  const { colours } = pen;
  trace(pen, outline, 30);
  if (kind !== "TEXT")
    fill(pen, kind === "STAGE" ? colours.stage : kind === "DANCE_FLOOR" ? colours.wood : colours.table);
  if (kind !== "TEXT" || label === "" || selection.has(key)) edge(pen, selection.has(key), colours.wall);
  const caption = kind === "TEXT" ? label : label.toLocaleUpperCase();
  drawCaption(pen, outline, [caption], kind === "STAGE" ? colours.gold : colours.inkSoft);
}

function drawZone(
  pen: Pen,
  { key, label, capacity, category, outline }: Zone,
  { colourOf, selection }: Looks,
) {
  trace(pen, outline, 30);
  fill(pen, colourOf(category), 0.16);
  pen.context.setLineDash([5 / pen.scale, 4 / pen.scale]);
  edge(pen, selection.has(key), colourOf(category));
  pen.context.setLineDash([]);
  drawCaption(pen, outline, [label, t.place.count(capacity)], pen.colours.ink);
}

function drawCaption(pen: Pen, { x, y, width, height, rotation }: Outline, lines: string[], colour: string) {
  const { context, scale } = pen;
  const upright = height > 1.8 * width;
  const [along, across] = upright ? [height, width] : [width, height];
  const size = Math.min((across * 0.65) / lines.length, Math.max(48, 12 / scale));
  context.save();
  context.translate(x, y);
  context.rotate(radians(rotation - (upright ? 90 : 0)));
  context.fillStyle = colour;
  if (setFont(pen, size)) {
    lines.forEach((line, at) =>
      context.fillText(line, 0, (at - (lines.length - 1) / 2) * size * 1.25, along * 0.9),
    );
  }
  context.restore();
}
