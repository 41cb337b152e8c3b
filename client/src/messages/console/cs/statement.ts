import { pluralsOf } from "../../plural";
import type * as en from "../en/statement";

const plural = pluralsOf("cs");

export const statement: typeof en.statement = {
  title: "Nahrát výpis",
  lead: (account) =>
    `Stáhněte si z banky výpis účtu ${account}. Než se cokoli změní, uvidíte, co udělá. Překrývající se výpisy nevadí: žádná platba se nezapočítá dvakrát.`,
  choose: "Vybrat soubor",
  chooseAnother: "Vybrat jiný soubor",
  drop: "nebo ho sem přetáhněte",
  formats:
    "Nejlepší je camt.053 (XML), MT940, ABO/GPC nebo JSON z Fio. Funguje i CSV a Excel (XLSX). PDF ne.",
  tooLarge: (megabytes) => `Soubor má přes ${megabytes} MB. Stáhněte si z banky kratší období.`,
  sampleHint:
    "Toto je ukázka, takže tu žádná banka není. Objednejte v obchodě pár míst převodem a pak nahrajte vzorový výpis, který nezaplacené objednávky zaplatí.",
  sample: "Stáhnout vzorový výpis",
  sampleName: "vzorovy-vypis.xml",
  reading: "Čteme výpis…",
  preview: "Co nahrání udělá",
  readAs: (format, payments) =>
    `Přečteno jako ${format}: ${plural(payments, { one: "# nová platba", few: "# nové platby", other: "# nových plateb" })}. Zatím se nic nezměnilo.`,
  paid: "Objednávky, které budou zaplacené",
  paidLead:
    "Kupující dostanou e-mailem vstupenky. Propadlá objednávka se obnoví, jen pokud jsou její místa ještě k mání.",
  lapsed: "Objednávky, které propadnou",
  lapsedLead: "Peníze nepřišly včas. Přijdou o místa a kupujícím dáme vědět.",
  unmatched: "Platby bez objednávky",
  duplicates: "Už nahrané platby",
  proves: (days) => `Dokládá ${days}.`,
  provesNothing: "Sám o sobě žádné dny nedokládá.",
  onlyFirst: (count) => `Vidíte jen prvních ${count}.`,
  confirm: "Nahrát výpis",
  imported: (paid, lapsed) => `Nahráno. Zaplacené objednávky: ${paid}, propadlé: ${lapsed}.`,
};

export const period: typeof en.period = {
  title: "Za které dny tento soubor je?",
  lead: "Není to v něm uvedeno. Platby se započítají tak jako tak, ale nezaplacené objednávky mohou propadnout, jen když dny zadáte.",
  vouch: "Obsahuje všechny platby za určité dny",
  vouchHint:
    "Ručíte za to, že z těchto dnů nechybí žádná platba: seznam nebyl filtrovaný ani zkrácený a stáhli jste ho až po skončení posledního dne. Pokud nějaká chybí, může o místa přijít i ten, kdo zaplatil.",
  from: "První den",
  through: "Poslední den",
  backwards: "To je dříve než první den.",
};

export const columns: typeof en.columns = {
  title: "Co je v kterém sloupci?",
  lead: "Usher potřebuje datum a částku a objednávky hledá podle variabilního symbolu nebo zprávy. Na soubory s těmito sloupci se zeptá jen jednou.",
  sample: "První řádky souboru",
  untitled: (number) => `Sloupec ${number}`,
  roles: {
    "": "Není potřeba",
    date: "Datum",
    amount: "Částka",
    credit: "Příjem",
    debit: "Výdaj",
    sign: "Zda příjem, nebo výdaj",
    currency: "Měna",
    reference: "Variabilní symbol",
    message: "Zpráva",
    name: "Název protistrany",
    payer: "Jméno plátce",
    payee: "Jméno příjemce",
    account: "Protiúčet",
    bankCode: "Kód banky protiúčtu",
    ownAccount: "Váš vlastní účet",
    id: "Číslo transakce v bance",
    endToEndId: "Reference SEPA (end-to-end)",
    status: "Zaúčtováno, nebo čeká",
    kind: "Druh transakce",
  },
  dateOrder: "Zápis data",
  dateOrders: {
    "": "Poznat ze souboru",
    dmy: "Nejdřív den: 31. 1. 2027",
    mdy: "Nejdřív měsíc: 01/31/2027",
    ymd: "Nejdřív rok: 2027/01/31",
  },
  decimalMark: "Zápis částek",
  decimalMarks: {
    "": "Poznat ze souboru",
    ",": "S desetinnou čárkou: 350,00",
    ".": "S desetinnou tečkou: 350.00",
  },
  submit: "Přečíst takto",
  answered: "Sloupce čteme podle vaší volby. Po nahrání si ji zapamatujeme i pro další soubory.",
  change: "Změnit sloupce",
};
