import { Labelled } from "./fields";
import type { Binding } from "./useForm";

export function LongTextField({
  value,
  onChange,
  ...words
}: Binding<string> & { label: string; hint?: string }) {
  return (
    <Labelled {...words}>
      {(control) => (
        <textarea {...control} rows={5} value={value} onChange={({ target }) => onChange(target.value)} />
      )}
    </Labelled>
  );
}
