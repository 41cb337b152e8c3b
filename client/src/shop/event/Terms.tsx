import { t } from "../../messages";

/** The organiser's terms, folded until they are asked for. */
export function Terms({ terms }: { terms: string }) {
  return (
    <details className="terms">
      <summary>{t.event.terms}</summary>
      <p className="about-text">{terms}</p>
    </details>
  );
}
