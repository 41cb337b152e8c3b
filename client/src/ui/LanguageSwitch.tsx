import { t } from "../messages";
import { language, languageNames, languages, switchLanguage } from "../messages/language";

/** Choosing a language loads the page again, and holds for the shop, the console and the scanner. */
export function LanguageSwitch() {
  return (
    <div className="languages" role="group" aria-label={t.common.language}>
      {languages.map((each) => (
        <button
          key={each}
          type="button"
          lang={each}
          aria-pressed={each === language}
          onClick={() => switchLanguage(each)}
        >
          {languageNames[each]}
        </button>
      ))}
    </div>
  );
}
