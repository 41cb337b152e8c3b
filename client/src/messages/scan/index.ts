// The scanner's texts, apart from the shop's so that buyers do not download them.
import { locale, t as shared } from "..";
import { inLanguage } from "../language";

const own = await inLanguage({
  en: async () => (await import("./en")).en,
  cs: async () => (await import("./cs")).cs,
  de: async () => (await import("./de")).de,
});

export const t = { common: shared.common, place: shared.place, ...own };

// Making a formatter takes longer than a search may, once there is one in every result.
const clocks = new Map<string, Intl.DateTimeFormat>();

/** A time on the evening itself. */
export function clockTime(ms: number, timeZone: string): string {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat(locale, { timeZone, weekday: "short", hour: "numeric", minute: "2-digit" });
  clocks.set(timeZone, clock);
  return clock.format(ms);
}
