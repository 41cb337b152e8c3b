import { backoffMs } from "./backoff";
import { ApiError } from "./error";
import { signal } from "./signal";

const mostRetries = 3;
/** A longer wait is the user's to know of, and to decide on. */
const longestWaitMs = 10_000;

/** How many requests are waiting to be sent again. */
export const heldBack = signal(0);

const hasCode = (error: unknown, ...codes: string[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code ?? "");

/** The server turned the request away before any of it ran. */
export const wasTurnedAway = (error: unknown) => hasCode(error, "OVERLOADED", "RATE_LIMITED");

/** The server is there, and cannot serve for now. */
export const isBusy = (error: unknown) => wasTurnedAway(error) || hasCode(error, "UNAVAILABLE");

/** Never sooner than the server asked, and spread out so that a crowd does not return as one. */
export function retryMs(error: unknown, failures: number): number {
  return (error instanceof ApiError ? error.retryAfterMs : 0) + backoffMs(failures);
}

/** Sends again a few times while the server is busy. What may have run already is repeated only if that is harmless. */
export async function patiently<Result>(send: () => Promise<Result>, harmless: boolean): Promise<Result> {
  let retries = 0;
  try {
    for (;;) {
      try {
        return await send();
      } catch (error) {
        const mayRepeat = harmless ? isBusy(error) : wasTurnedAway(error);
        if (!mayRepeat || retries === mostRetries || (error as ApiError).retryAfterMs > longestWaitMs)
          throw error;
        if (retries === 0) heldBack.set(heldBack.get() + 1);
        await new Promise((resolve) => setTimeout(resolve, retryMs(error, retries++)));
      }
    }
  } finally {
    if (retries > 0) heldBack.set(heldBack.get() - 1);
  }
}
