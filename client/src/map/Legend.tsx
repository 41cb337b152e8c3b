import { useEffect, useRef } from "react";
import { t } from "../messages";
import { contextOf } from "./drawPart";
import { drawSeat, prepareForSeats } from "./drawSeat";
import type { Category } from "./hall";
import { onRestyle, readPalette } from "./palette";
import { type Look, priceText } from "./scene";

interface Props {
  categories: Category[];
  closedCategories?: readonly string[];
  looks: Look[];
  hasWheelchairPlaces?: boolean;
  nameOf?: (look: Look) => string;
}

export function Legend({
  categories,
  closedCategories,
  looks,
  hasWheelchairPlaces,
  nameOf = (look) => t.map.looks[look],
}: Props) {
  return (
    <div className="legend" role="group" aria-label={t.map.legend} tabIndex={0}>
      <ul>
        {categories.map(({ id, name, color, price }) => (
          <li key={id}>
            <Swatch look={closedCategories?.includes(id) ? "NOT_ON_SALE" : "FREE"} color={color} />
            {name} <strong>{priceText(price)}</strong>
          </li>
        ))}
      </ul>
      <ul className="legend-states">
        {" "}
        {looks.map((look) => (
          <li key={look}>
            <Swatch look={look} />
            {nameOf(look)}
          </li>
        ))}
        {hasWheelchairPlaces && (
          <li>
            <Swatch look="FREE" wheelchair />
            {t.place.wheelchair}
          </li>
        )}
      </ul>
    </div>
  );
}

const swatchSize = 60;

/** A seat, drawn by the map's own code so that the two cannot differ. */
export function Swatch({
  look,
  color = "#767676",
  wheelchair,
}: {
  look: Look;
  color?: string;
  wheelchair?: boolean;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const context = contextOf(canvas.current);
    function draw() {
      const brush = { context, palette: readPalette(), scale: 1 };
      context.clearRect(0, 0, swatchSize, swatchSize);
      prepareForSeats(brush);
      drawSeat(
        brush,
        { x: swatchSize / 2, y: swatchSize / 2, facing: 0, label: "", wheelchair, category: { color } },
        look,
      );
    }
    draw();
    const stopping = new AbortController();
    onRestyle(draw, stopping.signal);
    return () => stopping.abort();
  }, [look, color, wheelchair]);
  return <canvas ref={canvas} className="swatch" width={swatchSize} height={swatchSize} aria-hidden />;
}
