import { useRef, useState } from "react";
import { ApiError } from "../../api/request";
import { t } from "../../messages/console";

export interface Problem {
  field?: string | null;
  message: string;
  /** The message as it reads beside its field. */
  reason?: string | null;
}

export interface Outcome {
  errors: Problem[];
}

export type Action = ReturnType<typeof useAction>;

export const problemOf = (failure: unknown): Problem => ({
  message: failure instanceof ApiError ? failure.message : t.kit.noAnswer,
});

/** The state of something that the user asks the server to do. It runs once, however often they click. */
export function useAction() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Problem[]>([]);

  /** Returns the payload on success. Otherwise `problems` says why not. */
  async function run<Payload extends Outcome>(send: () => Promise<Payload>): Promise<Payload | undefined> {
    if (running.current) return undefined;
    running.current = true;
    setBusy(true);
    setProblems([]);
    try {
      const payload = await send();
      setProblems(payload.errors);
      return payload.errors.length === 0 ? payload : undefined;
    } catch (failure) {
      setProblems([problemOf(failure)]);
      return undefined;
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { busy, problems, setProblems, run };
}
