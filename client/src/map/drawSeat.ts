import { seatSize } from "./geometry";
import { inkOn, type Palette } from "./palette";
import type { Look } from "./scene";

/** A context whose transform is in the plan's centimetres, and what drawing on it depends on. */
export interface Brush {
  context: CanvasRenderingContext2D;
  palette: Palette;
  /** CSS pixels per centimetre, which decides how much detail is drawn. */
  scale: number;
}

interface Drawn {
  x: number;
  y: number;
  facing: number;
  label: string;
  wheelchair?: boolean;
  category: { color: string };
}

/** How far from a seat's centre anything is drawn for it. */
export const seatReach = 38;

// The widths of a seat on the screen, in CSS pixels, from which each detail can be made out.
const shapesFrom = 3.5;
const backrestFrom = 13;
const numberFrom = 21;

/** The opacity that follows a `#rrggbb` colour. */
const faint = "55";

const cushion = new Path2D("M-10-20h20a9 9 0 0 1 9 9v17a7 7 0 0 1-7 7h-24a7 7 0 0 1-7-7v-17a9 9 0 0 1 9-9z");
const backrest = new Path2D("M-19 15q19 8 38 0a2.6 2.6 0 0 1 1 5q-20 8-40 0a2.6 2.6 0 0 1 1-5z");
const chair = new Path2D(cushion);
chair.addPath(backrest);
const plainChair = new Path2D(
  "M-5-21h10a16 16 0 0 1 16 16v17a9 9 0 0 1-9 9h-24a9 9 0 0 1-9-9v-17a16 16 0 0 1 16-16z",
);
const bay = new Path2D("M-18-22h36a4 4 0 0 1 4 4v36a4 4 0 0 1-4 4h-36a4 4 0 0 1-4-4v-36a4 4 0 0 1 4-4z");
const wheelchair = new Path2D("M-4-16.5a2 2 0 1 0 .1 0M-4-9v12h11l5 10h3M-4-4h9M-9-3a10 10 0 1 0 13.5 13");
const tick = new Path2D("M-10 1l7 7l13-15");
const cross = new Path2D("M-6-6l12 12m0-12l-12 12");
const dash = new Path2D("M-10 0h20");
const hands = new Path2D("M0-9v9l7 4");
const hatching = new Path2D("M-13 3l16-16M-3 13l16-16");

/** Every look has a shape of its own, so that none depends on colour alone. */
export function drawSeat(brush: Brush, seat: Drawn, look: Look) {
  const { context, palette } = brush;
  const pixels = seatSize * brush.scale;
  if (pixels < shapesFrom && look !== "SELECTED" && look !== "HIGHLIGHTED") {
    const free = look === "FREE" || look === "UNKNOWN";
    context.fillStyle = free ? seat.category.color : palette.taken;
    if (look === "NOT_ON_SALE") context.fillStyle = seat.category.color + faint;
    context.fillRect(seat.x - seatSize / 2, seat.y - seatSize / 2, seatSize, seatSize);
    return;
  }
  context.save();
  context.translate(seat.x, seat.y);
  drawLook(brush, seat, look, pixels);
  context.restore();
}

function drawLook(brush: Brush, seat: Drawn, look: Look, pixels: number) {
  const { context, palette } = brush;
  const detailed = pixels >= backrestFrom;
  switch (look) {
    case "UNKNOWN":
      context.globalAlpha = 0.35;
      drawChair(brush, seat, pixels);
      break;
    case "SUGGESTED":
      disc(brush, 31, palette.gold);
      ring(brush, 31, palette.ink, detailed ? 3.5 : 8);
      drawChair(brush, seat, pixels);
      break;
    case "LONE":
      disc(brush, 31, palette.gold);
      context.setLineDash([9, 10]);
      ring(brush, 31, palette.ink, detailed ? 3.5 : 8);
      drawChair(brush, seat, pixels);
      break;
    case "NOT_ON_SALE":
      drawEmptyChair(brush, seat, pixels);
      break;
    case "FREE":
      drawChair(brush, seat, pixels);
      break;
    case "HELD":
      ring(brush, 17, palette.inkSoft, detailed ? 3 : 5);
      if (detailed) stroke(brush, hands, palette.inkSoft, 3.5);
      break;
    case "SOLD":
      disc(brush, detailed ? 16 : 13, palette.taken);
      if (detailed) stroke(brush, cross, palette.takenInk, 3);
      break;
    case "AWAITING_RELEASE":
      disc(brush, 21, palette.takenInk);
      stroke(brush, hatching, palette.floor, 3.5);
      break;
    case "BLOCKED":
      stroke(brush, dash, palette.takenInk, 5);
      break;
    case "PENDING":
      disc(brush, 22, palette.gold);
      context.setLineDash([7, 9]);
      ring(brush, 24, palette.ink, 4);
      break;
    case "HIGHLIGHTED":
      disc(brush, 29, palette.gold);
      disc(brush, 21, palette.ink);
      stroke(brush, hands, palette.floor, 4);
      break;
    case "SELECTED":
      disc(brush, 29, palette.gold);
      disc(brush, 23, palette.ink);
      stroke(brush, tick, palette.floor, 5);
  }
}

function drawChair(brush: Brush, seat: Drawn, pixels: number) {
  const { context } = brush;
  context.fillStyle = seat.category.color;
  if (seat.wheelchair) {
    context.fill(bay);
    stroke(brush, wheelchair, inkOn(seat.category.color), 3.5);
    return;
  }
  context.rotate(seat.facing);
  context.fill(pixels >= backrestFrom ? chair : plainChair);
  if (pixels < numberFrom) return;
  context.rotate(-seat.facing);
  context.fillStyle = inkOn(seat.category.color);
  context.fillText(seat.label, 3.5 * Math.sin(seat.facing), 1 - 3.5 * Math.cos(seat.facing), 32);
}

function drawEmptyChair(brush: Brush, seat: Drawn, pixels: number) {
  const { context, palette } = brush;
  if (seat.wheelchair) {
    stroke(brush, bay, seat.category.color, 3);
    stroke(brush, wheelchair, palette.inkSoft, 3.5);
    return;
  }
  context.rotate(seat.facing);
  context.scale(0.88, 0.88);
  stroke(brush, plainChair, seat.category.color, pixels >= backrestFrom ? 3 : 6);
  if (pixels < numberFrom) return;
  context.rotate(-seat.facing);
  context.fillStyle = palette.inkSoft;
  context.fillText(seat.label, 0, 1, 32);
}

/** Sets what all seats share, once for all of them. */
export function prepareForSeats({ context, palette }: Brush) {
  context.font = `650 20px ${palette.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineCap = context.lineJoin = "round";
}

/** The ring round the seat that the mouse or the keyboard is on. */
export function drawCursor(brush: Brush, seat: Drawn) {
  brush.context.save();
  brush.context.translate(seat.x, seat.y);
  ring(brush, 32, brush.palette.ink, Math.min(9, 2 / brush.scale));
  brush.context.restore();
}

function disc({ context }: Brush, radius: number, color: string) {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

function ring({ context }: Brush, radius: number, color: string, width: number) {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

function stroke({ context }: Brush, path: Path2D, color: string, width: number) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke(path);
}
