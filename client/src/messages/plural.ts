import type { Language } from "./language";

/** The forms that whole numbers need in each language. */
interface Forms {
  en: "one" | "other";
  cs: "one" | "few" | "other";
  de: "one" | "other";
}

/** Makes a language's function that picks the form for a count, and puts the count in place of `#`. */
export function pluralsOf<Of extends Language>(language: Of) {
  const rules = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language);
  return (count: number, forms: Record<Forms[Of], string> & { other: string }) => {
    const byRule: Partial<Record<string, string>> = forms;
    return (byRule[rules.select(count)] ?? forms.other).replace("#", numbers.format(count));
  };
}
