import { pluralsOf } from "../../plural";
import type * as en from "../en/overview";

const plural = pluralsOf("cs");

export const overview: typeof en.overview = {
  title: "Přehled",
  sale: "Online prodej",
  free: (count) => plural(count, { one: "# volné místo", few: "# volná místa", other: "# volných míst" }),
  stop: "Pozastavit prodej",
  stopQuestion: "Pozastavit prodej?",
  stopHint:
    "Dokud ho neobnovíte, nikdo nemůže vybírat místa ani objednávat, ani ten, kdo už má místa v košíku. Hotové objednávky zůstanou beze změny.",
  stopped: "Prodej je pozastavený.",
  cancelled: "Už se nic neprodává.",
  resume: "Obnovit prodej",
  resumed: "Prodej už není pozastavený.",
  nextRelease: "Příští uvolnění",
  noRelease: "Nic nečeká",
  releaseHint: (time) => `Místa z propadlých a zrušených objednávek se vracejí do prodeje denně v ${time}.`,
  releaseNow: "Uvolnit hned",
  releaseQuestion: "Uvolnit čekající místa hned?",
  releaseWarning: (time) =>
    `Půjdou ihned do prodeje. Kupujícím jsme ohlásili ${time}, takže kdo přijde až tehdy, už je nemusí najít.`,
  released: "Místa jsou znovu v prodeji.",
  chosenSeat: "Vybrané místo",
  chooseSeat: "Vyberte místo a uvidíte, kdo ho drží nebo koupil.",
  heldBy: (holder) => `V košíku: ${holder}`,
  holders: "Kdo co drží",
  holdersLead: "Místa v košících, zatím neobjednaná. Vyberte kupujícího a uvidíte jeho místa na plánku.",
  nobody: "Nikdo žádné místo nedrží",
  nobodyHint: "Kupující se tu objeví, jakmile si vyberou místo.",
  onlyLargest: (count) => `Vidíte jen ${count} kupujících s nejvíce místy.`,
  device: (label) => `Zařízení ${label}`,
  kinds: { DEVICE: "Bez ověření", ACCESS_CODE: "Osobní kód", EMAIL: "Potvrzený e-mail" },
  sessions: (count) => plural(count, { one: "# prohlížeč", few: "# prohlížeče", other: "# prohlížečů" }),
  timeLeft: (countdown) => `zbývá ${countdown}`,
  inZone: (zone, count) => `${zone} × ${count}`,
  releaseHolder: "Uvolnit",
  releaseHolderOf: (holder) => `Uvolnit místa: ${holder}`,
  releaseHolderQuestion: "Uvolnit tato místa?",
  releaseHolderHint: (holder) =>
    `${holder} přijde o všechna místa v košíku. Ostatní si je mohou vzít hned, tento kupující musí počkat.`,
  classroom:
    "Stejné počítače nebo telefony v jedné síti vypadají jako jedno zařízení, takže to může být více lidí, třeba celá třída.",
  holderReleased: (holder) => `Místa jsou zase volná (${holder}).`,
};
