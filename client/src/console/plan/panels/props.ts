import type { Editor, State } from "../editor";

export interface PanelProps {
  editor: Editor;
  state: State;
}

export const optionsOf = <Value extends string>(values: readonly Value[], labels: Record<Value, string>) =>
  values.map((value) => ({ value, label: labels[value] }));

/** The value that all have, if they agree. */
export const shared = <Value>(values: Value[]) =>
  values.every((value) => value === values[0]) ? values[0] : undefined;
