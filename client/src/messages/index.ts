// Every text that a user reads, and the formats of dates and money, in the page's language.
import { formatsFor, regionalLocale } from "./formats";
import { inLanguage, language } from "./language";

export { language };

export const t = await inLanguage({
  en: async () => (await import("./buyer/en")).en,
  cs: async () => (await import("./buyer/cs")).cs,
  de: async () => (await import("./buyer/de")).de,
});

export const locale = regionalLocale(language, Intl.DateTimeFormat().resolvedOptions().locale);
export const format = formatsFor(locale);
