import { expect, test } from "vitest";
import { nextYearsDay, slugFor, weeklyDays } from "./suggestions";

test.each([
  ["Maturitní ples 4.A", "2027", "maturitni-ples-4-a-2027"],
  ["Großer Ball 2027!", "2027", "grosser-ball-2027"],
  ["Parents’ Evening", "", "parents-evening"],
  ["Бал", "2027", ""],
  [`${"a".repeat(74)} ball`, "2027", `${"a".repeat(74)}-2027`],
])("the address suggested for %j in %j is %j", (name, year, slug) => {
  expect(slugFor(name, year)).toBe(slug);
});

test.each([
  ["2027-02-13", "2027-03-01", "2028-02-12"],
  ["2028-02-12", "2027-03-01", "2029-02-10"],
  ["2027-02-13", "2030-06-01", "2031-02-15"],
])("a ball on Saturday %s, copied on %s, is suggested for Saturday %s", (day, today, next) => {
  expect(nextYearsDay(day, today)).toBe(next);
});

test("a weekly pattern includes its first and last day, and stops at the limit", () => {
  const days = ["2027-03-26", "2027-03-28", "2027-04-02", "2027-04-04"];
  expect(weeklyDays("2027-03-26", "2027-04-04", [5, 7], 100)).toEqual(days);
  expect(weeklyDays("2027-03-26", "2999-01-01", [5, 7], 3)).toEqual(days.slice(0, 3));
});
