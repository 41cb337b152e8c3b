import type { Language } from "./language";

/** The forms that whole numbers need in each language. `one` can be left out where a count is never 1. */
interface Forms {
  en: { one?: string; other: string };
  cs: { one?: string; few: string; other: string };
  de: { one?: string; other: string };
}

/** Makes a language's function that picks the form for a count, and puts the count in place of `#`. */
export function pluralsOf<Of extends Language>(language: Of) {
  const rules = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language);
  return (count: number, forms: Forms[Of]) => {
    const byRule: Partial<Record<string, string>> = forms;
    return (byRule[rules.select(count)] ?? forms.other).replace("#", numbers.format(count));
  };
}
