// The formats that only the console needs.
import { format as common, locale } from "..";

/** For times that belong to no event. */
export const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

function days(options: Intl.DateTimeFormatOptions) {
  const formatter = new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
  return (from: string, through = from) => formatter.formatRange(new Date(from), new Date(through));
}

const shortDays = days({ day: "numeric", month: "short", year: "numeric" });

export const format = {
  ...common,
  shortDay: shortDays,
  weekday: days({ weekday: "short" }),
  monthOf: days({ month: "long", year: "numeric" }),
  periods: (periods: { from: string; through: string }[]) =>
    common.list(periods.map(({ from, through }) => shortDays(from, through))),
  clock: (time: string, timeZone: string) =>
    new Date(time).toLocaleTimeString(locale, { hour: "numeric", minute: "2-digit", timeZone }),
  count: (count: number) => count.toLocaleString(locale),
};
