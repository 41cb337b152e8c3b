import { expect, test } from "vitest";
import { amountToEdit, readAmount } from "./amount";

test.each([
  ["350", "350"],
  ["350.50", "350.50"],
  [" 1 350,5 ", "1350.5"],
])("%j is the amount %s", (typed, amount) => {
  expect(readAmount(typed)).toBe(amount);
});

test.each(["", "1,350", "1.350", "2.000", "1.350,50", "-5", "1e3", "350 Kč"])(
  "%j is not taken for an amount",
  (typed) => {
    expect(readAmount(typed)).toBeUndefined();
  },
);

test.each(["350.00", "1.350", "1.355", "2.000", "1000"])("the API's %s reads back", (amount) => {
  expect(Number(readAmount(amountToEdit({ amount })))).toBe(Number(amount));
});
