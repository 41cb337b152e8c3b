import { t } from "../../messages/console";
import { IconButton } from "../../ui/Icon";
import { TextField } from "../kit/fields";
import type { Start } from "./dates";
import { DayField } from "./DayField";

interface Props {
  number: number;
  start: Start;
  errorAt: (name: keyof Start) => string | undefined;
  onChange: (start: Start) => void;
  /** Absent for the only one. */
  onRemove: (() => void) | undefined;
}

export function StartRow({ number, start, errorAt, onChange, onRemove }: Props) {
  const bind = (name: keyof Start) => ({
    value: start[name],
    onChange: (value: string) => onChange({ ...start, [name]: value }),
    error: errorAt(name),
  });
  return (
    <div className="list-row" role="group" aria-label={t.copying.copy(number)}>
      <DayField label={t.copying.day} {...bind("date")} />
      <TextField label={t.copying.time} type="time" {...bind("time")} />
      {onRemove && <IconButton icon="close" label={t.copying.remove(number)} onClick={onRemove} />}
    </div>
  );
}
