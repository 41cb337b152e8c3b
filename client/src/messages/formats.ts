export interface Money {
  amount: string;
  currency: string;
}

const homeRegions: Record<string, string> = { en: "en-GB" };

/** The visitor's own variety of a language, which decides such things as 19:00 or 7:00 PM. */
export function regionalLocale(language: string, browsers: string): string {
  return browsers.startsWith(`${language}-`) ? browsers : (homeRegions[language] ?? language);
}

export function formatsFor(locale: string) {
  const inZone = (options: Intl.DateTimeFormatOptions) => (time: string, timeZone: string) =>
    new Date(time).toLocaleString(locale, { ...options, timeZone });
  const longDay = inZone({ weekday: "long", day: "numeric", month: "long", year: "numeric" });
  const clock = { hour: "numeric", minute: "2-digit" } as const;
  const currencies = new Map<string, Intl.NumberFormat>();

  return {
    dateTime: inZone({ weekday: "short", day: "numeric", month: "short", year: "numeric", ...clock }),
    /** A time in the coming weeks, which needs no year. */
    moment: inZone({ weekday: "short", day: "numeric", month: "short", ...clock }),
    zoneName: (timeZone: string) =>
      new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: "longGeneric" })
        .formatToParts()
        .find(({ type }) => type === "timeZoneName")?.value ?? timeZone,
    dayOfMonth: inZone({ day: "numeric" }),
    month: inZone({ month: "short" }),
    /** A calendar day, which is the same in every time zone. */
    day: (date: string) => longDay(`${date}T00:00:00Z`, "UTC"),
    count: (count: number) => count.toLocaleString(locale),
    list: (items: string[]) => new Intl.ListFormat(locale).format(items),
    money({ amount, currency }: Money): string {
      const formatter =
        currencies.get(currency) ??
        new Intl.NumberFormat(locale, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" });
      currencies.set(currency, formatter);
      return formatter.format(amount as `${number}`);
    },
    countdown(seconds: number): string {
      const two = (value: number) => String(value).padStart(2, "0");
      const minutes = Math.floor(seconds / 60);
      const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
      return `${lead}:${two(seconds % 60)}`;
    },
  };
}

export const isZero = (money: Money) => Number(money.amount) === 0;
