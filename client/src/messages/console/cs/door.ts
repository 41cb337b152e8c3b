import { pluralsOf } from "../../plural";
import type * as en from "../en/door";

const plural = pluralsOf("cs");

export const door: typeof en.door = {
  title: "Vstup",
  lead: "Stránka se aktualizuje sama. Skeny z telefonu bez signálu se započítají, až se znovu připojí.",
  arrivals: "Příchody",
  arrived: "Přišlo",
  share: (part, all) => `${part} z ${all}`,
  inside: "Teď uvnitř",
  toCome: "Ještě přijde",
  unpaid: "Nezaplacená místa",
  chart: (peak) => `Příchody po pěti minutách; ve špičce ${peak}`,
};

export const scanners: typeof en.scanners = {
  title: "Čtečky",
  lead: "Vstupenky umí skenovat telefon, i bez signálu. Pro každý telefon přidejte jednu čtečku.",
  add: "Přidat čtečku",
  door: "Vchod",
  state: "Stav",
  states: { unpaired: "Nespárovaná", online: "Připojená", silent: "Bez spojení", revoked: "Odpojená" },
  lastSync: "Poslední spojení",
  waiting: "Čekající skeny",
  name: "Název vchodu",
  nameHint: "Například „Hlavní vchod vlevo“. Ostatní vchody ho uvidí u vstupenky, která byla použita tady.",
  create: "Zobrazit párovací kód",
  pair: (door) => `Spárovat čtečku „${door}“`,
  howTo: "Namiřte na tento kód fotoaparát telefonu a otevřete odkaz.",
  paired: "Telefon je spárovaný.",
  qr: "Párovací kód",
  link: "Nebo do telefonu pošlete tento odkaz",
  onlyOnce:
    "Kód se zobrazí jen teď. Kdo ho má, vidí jména hostů a může je vpouštět. Když se ztratí, čtečku odpojte a přidejte jinou.",
  done: "Hotovo",
  noHttps: (address) =>
    `Na adrese ${address} telefony skenovat nemohou: fotoaparát povolí jen adrese, která začíná na https://. Požádejte toho, kdo Usher instaloval, ať to před akcí nastaví.`,
  revoke: "Odpojit",
  revokeQuestion: (door) => `Odpojit čtečku „${door}“?`,
  revokeHint:
    "Telefon přestane fungovat jako čtečka, jakmile bude na síti. Skeny, které v něm ještě čekají, se nezapočítají jako příchody; zůstanou tu ke kontrole. Nejde to vzít zpět.",
  revoked: (door) => `Čtečka „${door}“ je odpojená.`,
};

export const scans: typeof en.scans = {
  latest: "Poslední příchody",
  lists: {
    CONFLICTS: {
      title: "Konflikty",
      lead: "Tyto lidi vpustil telefon bez signálu, ačkoli Usher by je odmítl.",
    },
    FOR_REVIEW: {
      title: "Skeny ke kontrole",
      lead: "Přišly ze čtečky až po jejím odpojení, takže se nepočítají.",
    },
  },
  guest: "Host",
  unknownTicket: "Neznámá vstupenka",
  time: "Naskenováno",
  what: "Podrobnosti",
  kinds: { ENTRY: "Vpuštěno", EXIT: "Odchod", UNDO: "Sken vzat zpět" },
  verdicts: {
    ALREADY_USED: "Vstupenka už byla použitá",
    VOID: "Vstupenka byla zrušena, nebo má novější kód",
    INVALID: "Není to pravá vstupenka",
    WRONG_EVENT: "Vstupenka je na jinou akci",
  },
  usedBefore: (door, time) => `Vpuštěno také: ${door}, ${time}`,
};

export const signingKey: typeof en.signingKey = {
  title: "Podpisový klíč",
  lead: "Vstupenky všech vašich akcí jsou podepsané tajným klíčem, aby čtečky poznaly padělky. Měnit ho je potřeba jen zřídka.",
  rotate: "Vyměnit klíč",
  question: "Vyměnit podpisový klíč?",
  effect:
    "Nové kódy všech akcí se odteď budou podepisovat novým klíčem. Vstupenky, které už lidé mají, platí dál.",
  warning:
    "Čtečka bez signálu bude nové kódy odmítat, dokud se nepřipojí, proto to nedělejte během vpouštění.",
  rotated: "Nové kódy se podepisují novým klíčem.",
};

export const guests: typeof en.guests = {
  title: "Seznam hostů",
  open: "Seznam hostů na papíře",
  lead: "Poslední záchrana, kdyby selhaly všechny telefony. Vytiskněte ho krátce před otevřením: pozdější změny v něm nebudou.",
  print: "Vytisknout",
  printPart: "Vytisknout tuto část",
  bySurname: "Řadit podle příjmení",
  bySurnameHint: "Za příjmení se považuje poslední slovo jména.",
  none: {
    title: "Zatím tu nejsou žádní hosté",
    hint: "V seznamu je každý, kdo má vstupenku nebo nezaplacenou objednávku.",
  },
  asOf: (places, time) =>
    `${plural(places, { one: "# místo", few: "# místa", other: "# míst" })}, stav: ${time}`,
  came: "Zde",
  name: "Jméno",
  unpaid: "Nezaplaceno",
};
