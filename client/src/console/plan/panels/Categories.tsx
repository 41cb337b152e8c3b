import { useMemo } from "react";
import { useSignal } from "../../../api/signal";
import { format, t } from "../../../messages/console";
import { Icon } from "../../../ui/Icon";
import type { Editor } from "../editor";
import { countPlaces } from "../model/drawing";
import type { PanelProps } from "./props";

const marks = ["block", "wheelchair", "plain"] as const;

/** The categories with their prices and numbers of places. For a tool, one of them is chosen. */
export function Categories({ editor, state, choosing }: PanelProps & { choosing?: boolean }) {
  const { categories, category, brush, tool, history } = state;
  const { byCategory } = useMemo(() => countPlaces(history.present), [history.present]);
  const painting = tool === "paint";
  const Line = choosing ? "label" : "p";
  return (
    <fieldset className="plan-categories">
      <legend>
        {painting ? t.plan.categories.paintWith : choosing ? t.plan.fields.category : t.plan.categories.title}
      </legend>
      {categories.map(({ id, name, color, price }) => (
        <Line key={id}>
          {choosing && (
            <input
              type="radio"
              name="plan-brush"
              checked={id === category && (!painting || brush === "category")}
              onChange={() => editor.set({ category: id, brush: "category" })}
            />
          )}
          <i style={{ background: color }} />
          <span>
            {name} <small>{format.money(price)}</small>
          </span>
          <small>{t.place.count(byCategory.get(id) ?? 0)}</small>
        </Line>
      ))}
      {painting &&
        marks.map((mark) => (
          <label key={mark}>
            <input
              type="radio"
              name="plan-brush"
              checked={brush === mark}
              onChange={() => editor.set({ brush: mark })}
            />
            <span>{t.plan.categories.marks[mark]}</span>
          </label>
        ))}
      <AddCategoryButton editor={editor} />
      {!choosing && <TakenNote editor={editor} />}
    </fieldset>
  );
}

export function AddCategoryButton({ editor }: { editor: Editor }) {
  return (
    <button type="button" className="link" onClick={() => editor.set({ dialog: "category" })}>
      <Icon name="plus" />
      {t.plan.categories.add}
    </button>
  );
}

function TakenNote({ editor }: { editor: Editor }) {
  return useSignal(editor.taken).size > 0 && <div className="soft">{t.plan.takenNote}</div>;
}
