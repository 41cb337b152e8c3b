import { onRestyle } from "../../../map/palette";
import type { Editor } from "../editor";
import { ofType } from "../model/drawing";
import { drawGrid, drawItems, drawPicture } from "./drawItems";
import { drawFrame, drawSketch } from "./drawOverlay";
import { readColours } from "./pen";

/** Paints the editor on a canvas, at most once a frame, until the signal aborts. */
export function keepPainted(canvas: HTMLCanvasElement, editor: Editor, signal: AbortSignal) {
  const context = canvas.getContext("2d");
  const image = new Image();
  let colours = readColours();
  let frame: number | undefined;

  function paint() {
    frame = undefined;
    if (!context) return;
    const { view, visible, screen } = editor.camera;
    const [width, height] = [
      Math.round(screen.width * devicePixelRatio),
      Math.round(screen.height * devicePixelRatio),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.transform(view.scale, 0, 0, view.scale, view.x, view.y);
    Object.assign(context, {
      textAlign: "center",
      textBaseline: "middle",
      lineCap: "round",
      lineJoin: "round",
    });

    const pen = { context, colours, scale: view.scale };
    const sketch = editor.sketch.get();
    const { drawing = editor.drawing, selection = editor.selection } = sketch;
    drawGrid(pen, visible);
    for (const { path, outline } of ofType(drawing, "PICTURE")) {
      if (image.getAttribute("src") !== path) image.src = path;
      if (image.complete && image.naturalWidth > 0) drawPicture(pen, image, outline);
    }
    const byCategory = new Map(editor.state.get().categories.map(({ id, color }) => [id, color]));
    const colourOf = (category: string) => byCategory.get(category) ?? colours.inkSoft;
    const looks = { colourOf, selection, taken: editor.taken.get() };
    if (sketch.ghost) {
      drawItems(pen, editor.drawing, looks, visible);
      context.globalAlpha = 0.5;
      const promised = drawing.filter(({ key }) => selection.has(key));
      drawItems(pen, promised, { ...looks, selection: new Set() }, visible);
      context.globalAlpha = 1;
    } else {
      drawItems(pen, drawing, looks, visible);
      if (selection.size > 0 && !sketch.marquee && !sketch.note) drawFrame(pen, drawing, selection);
    }
    drawSketch(pen, sketch, visible);
  }

  const repaint = () => void (frame ??= requestAnimationFrame(paint));
  const sizes = new ResizeObserver(() =>
    editor.camera.resize({ width: canvas.clientWidth, height: canvas.clientHeight }),
  );
  const stops = [editor.state, editor.sketch, editor.taken, editor.camera].map(({ subscribe }) =>
    subscribe(repaint),
  );
  sizes.observe(canvas);
  image.addEventListener("load", repaint, { signal });
  onRestyle(() => {
    colours = readColours();
    repaint();
  }, signal);
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    for (const stop of stops) stop();
    if (frame !== undefined) cancelAnimationFrame(frame);
  });
}
