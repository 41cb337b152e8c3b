// Sums for showing. They are made in whole ten-thousandths, so that 0.1 and 0.2 give 0.3.
import type { Money } from "../../messages/formats";

const scale = 10_000;
const unitsOf = ({ amount }: Money) => Math.round(Number(amount) * scale);
const moneyOf = (units: number, currency: string): Money => ({ amount: String(units / scale), currency });

export const times = (money: Money, count: number) => moneyOf(unitsOf(money) * count, money.currency);

export const sum = (amounts: Money[], currency: string) =>
  moneyOf(
    amounts.reduce((units, each) => units + unitsOf(each), 0),
    currency,
  );

export const less = (money: Money, other: Money) => moneyOf(unitsOf(money) - unitsOf(other), money.currency);
