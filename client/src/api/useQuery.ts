import { useCallback, useEffect, useState } from "react";
import { retryMs } from "./overload";
import { type Operation, request } from "./request";

export interface Query<Result> {
  /** The latest answer for these variables. It stays during a reload, and when a reload fails. */
  data: Result | undefined;
  failed: boolean;
  /** Why it failed. */
  error?: unknown;
  reload: () => void;
}

export type Send<Result, Variables> = (
  operation: Operation<Result, Variables>,
  variables: Variables,
) => Promise<Result>;

/** Runs a query, and repeats it with back-off until it succeeds. By default it is sent with no token. */
export function useQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  send: NoInfer<Send<Result, Variables>> = request,
): Query<Result> & { reloadBy: (send: Send<Result, Variables>) => void } {
  const key = JSON.stringify(variables);
  const [outcome, setOutcome] = useState<{ key: string; data?: Result; failed: boolean; error?: unknown }>();
  const [round, setRound] = useState<{ send?: Send<Result, Variables> }>({});

  useEffect(() => {
    let wanted = true;
    let retry: number | undefined;
    function run(failures: number) {
      (round.send ?? send)(operation, JSON.parse(key) as Variables).then(
        (data) => {
          if (wanted) setOutcome({ key, data, failed: false });
        },
        (error: unknown) => {
          if (!wanted) return;
          setOutcome((last) => ({
            key,
            data: last?.key === key ? last.data : undefined,
            failed: true,
            error,
          }));
          retry = window.setTimeout(() => run(failures + 1), retryMs(error, failures));
        },
      );
    }
    run(0);
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [operation, key, round, send]);

  const reload = useCallback(() => setRound({}), []);
  const reloadBy = useCallback((send: Send<Result, Variables>) => setRound({ send }), []);
  const current = outcome?.key === key ? outcome : undefined;
  return { data: current?.data, failed: current?.failed ?? false, error: current?.error, reload, reloadBy };
}
