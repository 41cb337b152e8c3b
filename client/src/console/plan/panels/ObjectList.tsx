import { type ChangeEvent, memo, useState } from "react";
import { useSignal } from "../../../api/signal";
import { t } from "../../../messages/console";
import type { Editor } from "../editor";
import { type Drawing, type Group, isGroup, type Selection } from "../model/drawing";
import { itemName } from "../names";

interface Props {
  editor: Editor;
  drawing: Drawing;
  selection: Selection;
}

const chosenKeys = ({ target }: ChangeEvent<HTMLSelectElement>) =>
  new Set(Array.from(target.selectedOptions, ({ value }) => value));

/** Everything on the canvas, for the keyboard and screen readers. Selecting here is selecting there. */
export const ObjectList = memo(function ObjectList({ editor, drawing, selection }: Props) {
  const [open, setOpen] = useState(false);
  const involved = !open
    ? []
    : drawing.filter(
        (item) =>
          selection.has(item.key) || (isGroup(item) && item.seats.some(({ key }) => selection.has(key))),
      );
  const [sole] = involved.length === 1 ? involved : [];
  return (
    <details className="plan-list" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.plan.list.title}</summary>
      {open && (
        <div>
          <select
            multiple
            size={6}
            aria-label={t.plan.list.objects}
            value={involved.map(({ key }) => key)}
            onChange={(event) => editor.show(chosenKeys(event))}
          >
            {drawing.map((item) => (
              <option key={item.key} value={item.key}>
                {itemName(item)}
              </option>
            ))}
          </select>
          {sole && isGroup(sole) && <SeatList editor={editor} group={sole} selection={selection} />}
        </div>
      )}
    </details>
  );
});

function SeatList({ editor, group, selection }: { editor: Editor; group: Group; selection: Selection }) {
  const taken = useSignal(editor.taken);
  return (
    <select
      multiple
      size={6}
      aria-label={t.plan.list.seatsOf(itemName(group))}
      value={group.seats.map(({ key }) => key).filter((key) => selection.has(key))}
      onChange={(event) => editor.show(chosenKeys(event))}
    >
      {group.seats.map(({ key, label, blocked, wheelchair }) => {
        const state = taken.get(key);
        const notes = [
          state && t.map.looks[state],
          blocked && t.plan.fields.blocked,
          wheelchair && t.plan.fields.wheelchair,
        ];
        return (
          <option key={key} value={key}>
            {[t.plan.list.seat(label), ...notes].filter(Boolean).join(", ")}
          </option>
        );
      })}
    </select>
  );
}
