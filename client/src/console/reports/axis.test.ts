import { expect, test } from "vitest";
import { ticksUpTo } from "./axis";

test.each([
  [0, [0, 1]],
  [3, [0, 1, 2, 3]],
  [7, [0, 2, 4, 6, 8]],
  [400, [0, 100, 200, 300, 400]],
  [210_350.5, [0, 100_000, 200_000, 300_000]],
])("an axis up to %d has round, whole ticks that cover it", (most, ticks) => {
  expect(ticksUpTo(most)).toEqual(ticks);
});
