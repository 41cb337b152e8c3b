import { pluralsOf } from "../../plural";
import type * as en from "../en/overview";

const plural = pluralsOf("de");

export const overview: typeof en.overview = {
  title: "Übersicht",
  sale: "Online-Verkauf",
  free: (count) => plural(count, { one: "# Platz frei", other: "# Plätze frei" }),
  stop: "Verkauf anhalten",
  stopQuestion: "Verkauf anhalten?",
  stopHint:
    "Bis Sie ihn fortsetzen, kann niemand Plätze wählen oder bestellen, auch nicht mit Plätzen im Warenkorb. Bisherige Bestellungen bleiben, wie sie sind.",
  stopped: "Der Verkauf ist angehalten.",
  cancelled: "Es wird nichts mehr verkauft.",
  resume: "Verkauf fortsetzen",
  resumed: "Der Verkauf ist nicht mehr angehalten.",
  nextRelease: "Nächste Freigabe",
  noRelease: "Nichts wartet",
  releaseHint: (time) =>
    `Plätze aus verfallenen und stornierten Bestellungen kommen täglich um ${time} wieder in den Verkauf.`,
  releaseNow: "Jetzt freigeben",
  releaseQuestion: "Wartende Plätze jetzt freigeben?",
  releaseWarning: (time) =>
    `Sie kommen sofort in den Verkauf. Angekündigt war ${time}; wer erst dann kommt, geht vielleicht leer aus.`,
  released: "Die Plätze sind wieder im Verkauf.",
  chosenSeat: "Gewählter Platz",
  chooseSeat: "Wählen Sie einen Platz, um zu sehen, wer ihn reserviert oder gekauft hat.",
  heldBy: (holder) => `Im Warenkorb von ${holder}`,
  holders: "Wer was reserviert",
  holdersLead:
    "Plätze in Warenkörben, noch nicht bestellt. Wählen Sie jemanden, um die Plätze im Plan zu sehen.",
  nobody: "Niemand reserviert gerade",
  nobodyHint: "Käufer erscheinen hier, sobald sie einen Platz wählen.",
  onlyLargest: (count) => `Aufgeführt sind nur die ${count} mit den meisten Plätzen.`,
  device: (label) => `Gerät ${label}`,
  kinds: { DEVICE: "Unbekannt", ACCESS_CODE: "Persönlicher Code", EMAIL: "Bestätigte E-Mail" },
  sessions: (count) => plural(count, { other: "# Browser" }),
  timeLeft: (countdown) => `noch ${countdown}`,
  inZone: (zone, count) => `${zone} × ${count}`,
  releaseHolder: "Freigeben",
  releaseHolderOf: (holder) => `Plätze von ${holder} freigeben`,
  releaseHolderQuestion: "Diese Plätze freigeben?",
  releaseHolderHint: (holder) =>
    `${holder} verliert alle Plätze im Warenkorb. Andere können sie sofort nehmen; diese Person muss warten.`,
  classroom:
    "Gleiche Computer oder Handys in einem Netz sehen aus wie ein Gerät. Es können also mehrere Personen sein, etwa eine Klasse.",
  holderReleased: (holder) => `Die Plätze von ${holder} sind wieder frei.`,
};
