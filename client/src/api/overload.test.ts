import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "./error";
import { heldBack, patiently } from "./overload";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** When a request is sent, in milliseconds from the first time, if the server always refuses it so. */
async function sendings(code: string, retryAfterMs: number, harmless: boolean) {
  const [start, times] = [Date.now(), [] as number[]];
  const refused = expect(
    patiently(() => {
      times.push(Date.now() - start);
      return Promise.reject(new ApiError("Busy", code, retryAfterMs));
    }, harmless),
  ).rejects.toThrow("Busy");
  await vi.runAllTimersAsync();
  await refused;
  expect(heldBack.get()).toBe(0);
  return times;
}

test("what was turned away is sent three more times, never sooner than the server asked", async () => {
  const times = await sendings("OVERLOADED", 2000, false);
  expect(times).toHaveLength(4);
  for (const [at, time] of times.slice(1).entries()) expect(time - (times[at] ?? NaN)).toBeGreaterThan(2000);
});

test("what may have run is repeated only where that is harmless", async () => {
  expect(await sendings("UNAVAILABLE", 1000, false)).toHaveLength(1);
  expect(await sendings("UNAVAILABLE", 1000, true)).toHaveLength(4);
});

test("a long wait and any other error go to the user at once", async () => {
  expect(await sendings("RATE_LIMITED", 60_000, true)).toHaveLength(1);
  expect(await sendings("FORBIDDEN", 0, true)).toHaveLength(1);
});
