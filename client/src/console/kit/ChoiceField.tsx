import { useId } from "react";
import { Labelled } from "./fields";

interface Props<Value> {
  label: string;
  options: { value: Value; label: string; hint: string }[];
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

/** One of a few options, each of which needs explaining. */
export function ChoiceField<Value extends string>({ label, options, value, onChange, error }: Props<Value>) {
  const name = useId();
  return (
    <fieldset className="field-group">
      <legend>{label}</legend>
      {options.map((option) => (
        <Labelled
          key={option.value}
          label={option.label}
          hint={option.hint}
          error={undefined}
          className="check"
        >
          {(control) => (
            <input
              type="radio"
              name={name}
              {...control}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
          )}
        </Labelled>
      ))}
      {error && <p className="field-error">{error}</p>}
    </fieldset>
  );
}
