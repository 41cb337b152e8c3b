import { pluralsOf } from "../../plural";
import type * as en from "../en/codes";

const plural = pluralsOf("cs");
const codeCount = (count: number) => plural(count, { one: "# kód", few: "# kódy", other: "# kódů" });

export const codes: typeof en.codes = {
  title: "Kódy",
  heading: "Osobní kódy",
  lead: "Každý dostane vlastní kód, se kterým koupí nejvýše přidělený počet míst.",
  back: "Všechny kódy",
  noWave: "Žádná vlna zatím kód nevyžaduje, takže lze nakupovat i bez něj.",
  toWaves: "Nastavit vlnu",
  none: "Zatím nikdo nemá kód",
  noneHint: "Nahrajte seznam, třeba žáků třídy, nebo přidávejte lidi po jednom.",
  import: "Nahrát seznam",
  add: "Přidat osobu",
  create: "Vytvořit kód",
  added: (name, code) => `${name} má kód ${code}.`,
  print: "Tisk lístků",
  search: "Hledat jméno, adresu nebo kód",
  person: "Osoba",
  name: "Jméno",
  email: "E-mailová adresa",
  emailHint: "Bez ní předáte kód na vytištěném lístku.",
  quota: "Počet míst",
  quotaHint: "Kolik míst lze s kódem koupit celkem.",
  sendMail: "Poslat kód hned e-mailem",
  code: "Kód",
  link: "Odkaz",
  used: "Využitá místa",
  usage: (used, quota) => `${used} z ${quota}`,
  usedHint: (used) => `Dosud drženo nebo objednáno: ${used}. Nižší počet žádné z nich neodebere.`,
  withdrawn: "Zrušený",
  withdrawnHint: "Tento kód je zrušený. Když mu přidělíte místa, bude zase platit.",
  mail: "E-mail",
  mailedAt: (time) => `Odesláno ${time}`,
  notMailed: "Zatím neodesláno",
  noAddress: "Bez adresy",
  actions: "Možnosti",
  copyLinkOf: (name) => `Kopírovat odkaz: ${name}`,
  copied: (name) => `Odkaz je zkopírovaný (${name}).`,
  edit: "Upravit",
  editOf: (name) => `Upravit: ${name}`,
  saved: "Změna je uložená.",
  mailOne: "Poslat kód",
  mailAgain: "Poslat znovu",
  saveFirst: "Než kód pošlete, uložte změnu.",
  mailUnsent: "Poslat neodeslané",
  mailUnsentQuestion: "Poslat všechny neodeslané kódy?",
  mailUnsentHint: "Kód teď dostane každý, kdo má adresu a komu jsme ho ještě neposlali.",
  mailed: (count) =>
    count === 0
      ? "Nebylo co poslat."
      : plural(count, {
          one: "# e-mail je na cestě.",
          few: "# e-maily jsou na cestě.",
          other: "# e-mailů je na cestě.",
        }),
  withdraw: "Zrušit kód",
  withdrawQuestion: "Zrušit tento kód?",
  withdrawHint: (name) =>
    `${name} s ním už nic nekoupí. Objednávky zůstanou beze změny. Zpět to vezmete tak, že kódu znovu přidělíte místa.`,
  isWithdrawn: "Kód je zrušený.",
};

export const people: typeof en.people = {
  title: "Nahrát seznam lidí",
  lead: "Než vznikne jediný kód, uvidíte, co jsme přečetli. Kdo už kód má, další nedostane.",
  choose: "Vybrat soubor",
  chooseAnother: "Vybrat jiný soubor",
  drop: "nebo ho sem přetáhněte",
  formats:
    "Excel (XLSX) nebo CSV, na každém řádku jeden člověk: jméno, případně e-mailová adresa a počet míst.",
  tooLarge: "Soubor má přes 5 MB. Uložte do nového souboru jen seznam lidí.",
  reading: "Čteme soubor…",
  columns: "Jak jsme přečetli sloupce",
  notices: "Stojí za kontrolu",
  problems: (count) =>
    plural(count, {
      one: "# řádek je třeba opravit",
      few: "# řádky je třeba opravit",
      other: "# řádků je třeba opravit",
    }),
  problemsHint: "Dokud je některý řádek chybný, nic se nenahraje. Opravte soubor, uložte ho a vyberte znovu.",
  atLine: (line) => `Řádek ${line}:`,
  found: (all, invited) =>
    plural(all, { one: "# osoba", few: "# osoby", other: "# osob" }) +
    (invited ? `, z toho ${invited} už s kódem` : ""),
  line: "Řádek",
  outcome: "Kód",
  alreadyInvited: "Už má",
  isNew: "Nový",
  defaultQuota: "Výchozí počet míst",
  defaultQuotaHint: "Kolik míst si člověk může koupit, pokud soubor neříká jinak.",
  sendMail: "Poslat kódy hned e-mailem",
  sendMailHint: (count) =>
    `Adresu ${plural(count, { one: "má # nová osoba", few: "mají # nové osoby", other: "má # nových osob" })}. Kódy můžete poslat i později, nebo vytisknout lístky.`,
  confirm: (count) => `Vytvořit ${codeCount(count)}`,
  nobodyNew: "Všichni v tomto souboru už kód mají.",
  created: (count) => `Vytvořili jsme ${codeCount(count)}.`,
};

export const slips: typeof en.slips = {
  title: "Lístky k rozstříhání",
  lead: "Na list A4 se jich vejde deset. Zrušené kódy vynecháváme.",
  matching: (search) => `Jen ty, které odpovídají hledání „${search}“.`,
  onlyWithoutAddress: "Jen lidé bez e-mailové adresy",
  print: (count) =>
    plural(count, { one: "Vytisknout # lístek", few: "Vytisknout # lístky", other: "Vytisknout # lístků" }),
  none: "Není co tisknout",
  noneHint: "Žádný z těchto kódů lístek nepotřebuje.",
  quota: (quota) =>
    plural(quota, { one: "Váš kód na # místo", few: "Váš kód až na # místa", other: "Váš kód až na # míst" }),
  howTo: "Naskenujte QR kód, nebo otevřete odkaz:",
  qr: (name) => `QR kód s odkazem: ${name}`,
};
