// "1.350" is over a thousand to a Czech or a German, and the API would take it for 1.35.
const likeThousands = /^[1-9]\d{0,2}\.\d\d0$/;

/** A typed amount as the API takes it. What may be written in thousands is not read. */
export function readAmount(typed: string): string | undefined {
  const text = typed.replace(/\s/g, "");
  const readable = /^\d+(\.\d+|,\d\d?)?$/.test(text) && !likeThousands.test(text);
  return readable ? text.replace(",", ".") : undefined;
}

/** An amount from the API as a field shows it, so that it reads back in currencies with three decimals too. */
export const amountToEdit = ({ amount }: { amount: string }) => amount.replace(/(\.\d\d)0$/, "$1");
