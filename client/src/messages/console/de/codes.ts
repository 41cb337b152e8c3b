import { pluralsOf } from "../../plural";
import type * as en from "../en/codes";

const plural = pluralsOf("de");
const codeCount = (count: number) => plural(count, { one: "# Code", other: "# Codes" });

export const codes: typeof en.codes = {
  title: "Codes",
  heading: "Persönliche Codes",
  lead: "Jede Person bekommt einen eigenen Code und kann damit Plätze bis zu ihrem Kontingent kaufen.",
  back: "Alle Codes",
  noWave: "Noch verlangt keine Verkaufsphase einen Code, man kann also ohne kaufen.",
  toWaves: "Phase einrichten",
  none: "Noch hat niemand einen Code",
  noneHint: "Importieren Sie eine Liste, etwa die Klassenliste, oder fügen Sie Personen einzeln hinzu.",
  import: "Liste importieren",
  add: "Person hinzufügen",
  create: "Code erstellen",
  added: (name, code) => `${name} hat den Code ${code}.`,
  print: "Zettel drucken",
  search: "Name, Adresse oder Code suchen",
  person: "Person",
  name: "Name",
  email: "E-Mail-Adresse",
  emailHint: "Ohne sie übergeben Sie den Code auf einem gedruckten Zettel.",
  quota: "Kontingent",
  quotaHint: "Wie viele Plätze man mit dem Code insgesamt kaufen kann.",
  sendMail: "Code jetzt mailen",
  code: "Code",
  link: "Link",
  used: "Genutzte Plätze",
  usage: (used, quota) => `${used} von ${quota}`,
  usedHint: (used) =>
    `Bisher reserviert oder bestellt: ${used}. Ein kleineres Kontingent nimmt davon nichts weg.`,
  withdrawn: "Gesperrt",
  withdrawnHint: "Dieser Code ist gesperrt. Mit einem Kontingent gilt er wieder.",
  mail: "E-Mail",
  mailedAt: (time) => `Gesendet ${time}`,
  notMailed: "Noch nicht gesendet",
  noAddress: "Keine Adresse",
  actions: "Aktionen",
  copyLinkOf: (name) => `Link von ${name} kopieren`,
  copied: (name) => `Der Link von ${name} ist kopiert.`,
  edit: "Bearbeiten",
  editOf: (name) => `${name} bearbeiten`,
  saved: "Die Änderung ist gespeichert.",
  mailOne: "Code mailen",
  mailAgain: "Erneut mailen",
  saveFirst: "Speichern Sie Ihre Änderung, bevor Sie den Code mailen.",
  mailUnsent: "Ungesendete mailen",
  mailUnsentQuestion: "Alle ungesendeten Codes mailen?",
  mailUnsentHint: "Wer eine Adresse hat und den Code noch nicht per E-Mail bekam, bekommt ihn jetzt.",
  mailed: (count) =>
    count === 0
      ? "Es gab nichts zu mailen."
      : plural(count, { one: "# E-Mail ist unterwegs.", other: "# E-Mails sind unterwegs." }),
  withdraw: "Sperren",
  withdrawQuestion: "Diesen Code sperren?",
  withdrawHint: (name) =>
    `${name} kann damit nichts mehr kaufen. Die Bestellungen bleiben, wie sie sind. Mit einem neuen Kontingent gilt der Code wieder.`,
  isWithdrawn: "Der Code ist gesperrt.",
};

export const people: typeof en.people = {
  title: "Personenliste importieren",
  lead: "Sie sehen, was gelesen wurde, bevor ein Code entsteht. Wer schon einen hat, bekommt keinen zweiten.",
  choose: "Datei wählen",
  chooseAnother: "Andere Datei wählen",
  drop: "oder hierher ziehen",
  formats:
    "Excel (XLSX) oder CSV mit einer Person pro Zeile: Name und, falls vorhanden, E-Mail-Adresse und Kontingent.",
  tooLarge: "Diese Datei hat über 5 MB. Speichern Sie nur die Personenliste als neue Datei.",
  reading: "Datei wird gelesen…",
  columns: "So wurden die Spalten gelesen",
  notices: "Einen Blick wert",
  problems: (count) => plural(count, { one: "# Zeile ist fehlerhaft", other: "# Zeilen sind fehlerhaft" }),
  problemsHint:
    "Solange eine Zeile fehlerhaft ist, wird nichts importiert. Korrigieren und speichern Sie die Datei, und wählen Sie sie erneut.",
  atLine: (line) => `Zeile ${line}:`,
  found: (all, invited) =>
    plural(all, { one: "# Person", other: "# Personen" }) + (invited ? `, ${invited} schon eingeladen` : ""),
  line: "Zeile",
  outcome: "Code",
  alreadyInvited: "Schon eingeladen",
  isNew: "Neu",
  defaultQuota: "Übliches Kontingent",
  defaultQuotaHint: "Wie viele Plätze eine Person kaufen kann, wenn die Datei nichts anderes sagt.",
  sendMail: "Codes jetzt mailen",
  sendMailHint: (count) =>
    `${plural(count, { one: "# neue Person hat", other: "# neue Personen haben" })} eine Adresse. Sie können die Codes auch später mailen oder Zettel drucken.`,
  confirm: (count) => `${codeCount(count)} erstellen`,
  nobodyNew: "Alle in dieser Datei haben schon einen Code.",
  created: (count) => `${codeCount(count)} erstellt.`,
};

export const slips: typeof en.slips = {
  title: "Zettel zum Ausschneiden",
  lead: "Zehn passen auf ein A4-Blatt. Gesperrte Codes werden ausgelassen.",
  matching: (search) => `Nur die Treffer für „${search}“.`,
  onlyWithoutAddress: "Nur Personen ohne E-Mail-Adresse",
  print: (count) => plural(count, { other: "# Zettel drucken" }),
  none: "Es gibt nichts zu drucken",
  noneHint: "Kein Code hier braucht einen Zettel.",
  quota: (quota) => plural(quota, { one: "Ihr Code für # Platz", other: "Ihr Code für bis zu # Plätze" }),
  howTo: "QR-Code scannen oder Link öffnen:",
  qr: (name) => `QR-Code mit dem Link von ${name}`,
};
