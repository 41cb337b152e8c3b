import { expect, test } from "vitest";
import { ibanOfCzechAccount } from "./czechAccount";

test("a Czech account number becomes its IBAN", () => {
  expect(ibanOfCzechAccount(" 19-2000145399 / 0800")).toBe("CZ6508000000192000145399");
});

test.each(["19-2000145398/0800", "18-2000145399/0800", "2000145399/80"])(
  "the mistyped %s has no IBAN",
  (typed) => {
    expect(ibanOfCzechAccount(typed)).toBeUndefined();
  },
);
