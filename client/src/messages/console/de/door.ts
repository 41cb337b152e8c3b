import { pluralsOf } from "../../plural";
import type * as en from "../en/door";

const plural = pluralsOf("de");

export const door: typeof en.door = {
  title: "Einlass",
  lead: "Diese Seite aktualisiert sich selbst. Scans von einem Handy ohne Empfang zählen, sobald es wieder online ist.",
  arrivals: "Ankünfte",
  arrived: "Angekommen",
  share: (part, all) => `${part} von ${all}`,
  inside: "Jetzt im Saal",
  toCome: "Fehlen noch",
  unpaid: "Unbezahlte Plätze",
  chart: (peak) => `Ankünfte je fünf Minuten; in der Spitze ${peak}`,
};

export const scanners: typeof en.scanners = {
  title: "Scanner",
  lead: "Ein Handy kann Tickets scannen, auch ohne Empfang. Fügen Sie pro Handy einen Scanner hinzu.",
  add: "Scanner hinzufügen",
  door: "Eingang",
  state: "Status",
  states: { unpaired: "Nicht gekoppelt", online: "Online", silent: "Kein Kontakt", revoked: "Gesperrt" },
  lastSync: "Letzter Abgleich",
  waiting: "Wartende Scans",
  name: "Name des Eingangs",
  nameHint: "Etwa „Haupteingang links“. Andere Eingänge sehen ihn, wenn ein Ticket hier benutzt wurde.",
  create: "Kopplungscode zeigen",
  pair: (door) => `„${door}“ koppeln`,
  howTo: "Richten Sie die Kamera des Handys auf diesen Code und öffnen Sie den Link.",
  paired: "Das Handy ist gekoppelt.",
  qr: "Kopplungscode",
  link: "Oder senden Sie dem Handy diesen Link",
  onlyOnce:
    "Der Code wird nur jetzt gezeigt. Wer ihn hat, sieht die Namen der Gäste und kann sie einlassen. Geht er verloren, sperren Sie diesen Scanner und fügen einen neuen hinzu.",
  done: "Fertig",
  noHttps: (address) =>
    `Unter ${address} können Handys nicht scannen: Sie erlauben die Kamera nur bei Adressen mit https://. Bitten Sie die Person, die Usher installiert hat, das vor der Veranstaltung einzurichten.`,
  revoke: "Sperren",
  revokeQuestion: (door) => `„${door}“ sperren?`,
  revokeHint:
    "Das Handy ist kein Scanner mehr, sobald es online ist. Scans, die dort noch warten, zählen nicht als Ankünfte; sie bleiben hier zur Prüfung. Das lässt sich nicht rückgängig machen.",
  revoked: (door) => `„${door}“ ist gesperrt.`,
};

export const scans: typeof en.scans = {
  latest: "Letzte Ankünfte",
  lists: {
    CONFLICTS: {
      title: "Konflikte",
      lead: "Ein Handy ohne Empfang hat diese Personen eingelassen, obwohl Usher sie abgewiesen hätte.",
    },
    FOR_REVIEW: {
      title: "Scans zur Prüfung",
      lead: "Sie kamen von einem Scanner nach seiner Sperrung und zählen daher nicht.",
    },
  },
  guest: "Gast",
  unknownTicket: "Unbekanntes Ticket",
  time: "Gescannt",
  what: "Details",
  kinds: { ENTRY: "Eingelassen", EXIT: "Hinausgelassen", UNDO: "Scan zurückgenommen" },
  verdicts: {
    ALREADY_USED: "Das Ticket war schon benutzt",
    VOID: "Das Ticket wurde storniert oder hat einen neueren Code",
    INVALID: "Das ist kein echtes Ticket",
    WRONG_EVENT: "Das Ticket ist für eine andere Veranstaltung",
  },
  usedBefore: (door, time) => `Auch eingelassen: ${door}, ${time}`,
};

export const signingKey: typeof en.signingKey = {
  title: "Signaturschlüssel",
  lead: "Die Tickets all Ihrer Veranstaltungen sind mit einem geheimen Schlüssel signiert, damit Scanner Fälschungen erkennen. Man muss ihn selten wechseln.",
  rotate: "Schlüssel wechseln",
  question: "Signaturschlüssel wechseln?",
  effect:
    "Neue Codes aller Veranstaltungen werden ab jetzt mit einem neuen Schlüssel signiert. Schon ausgegebene Tickets bleiben gültig.",
  warning:
    "Ein Scanner ohne Empfang weist die neuen Codes ab, bis er wieder online ist. Tun Sie das also nicht während des Einlasses.",
  rotated: "Neue Codes werden mit einem neuen Schlüssel signiert.",
};

export const guests: typeof en.guests = {
  title: "Gästeliste",
  open: "Gästeliste auf Papier",
  lead: "Für den Notfall, falls alle Handys ausfallen. Drucken Sie sie kurz vor dem Einlass: Spätere Änderungen fehlen darauf.",
  print: "Drucken",
  printPart: "Diesen Teil drucken",
  bySurname: "Nach Nachnamen sortieren",
  bySurnameHint: "Das letzte Wort eines Namens gilt als Nachname.",
  none: {
    title: "Es gibt noch keine Gäste",
    hint: "Hier stehen alle mit einem Ticket oder einer unbezahlten Bestellung.",
  },
  asOf: (places, time) => `${plural(places, { one: "# Platz", other: "# Plätze" })}, Stand: ${time}`,
  came: "Da",
  name: "Name",
  unpaid: "Unbezahlt",
};
