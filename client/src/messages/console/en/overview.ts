import { pluralsOf } from "../../plural";

const plural = pluralsOf("en");

export const overview = {
  title: "Overview",
  sale: "Online sale",
  free: (count: number) => plural(count, { one: "# place free", other: "# places free" }),
  stop: "Stop the sale",
  stopQuestion: "Stop the sale?",
  stopHint:
    "Nobody can choose seats or check out until you resume it, not even those with seats in their cart. Orders already made stay as they are.",
  stopped: "The sale is stopped.",
  cancelled: "Nothing is sold any more.",
  resume: "Resume the sale",
  resumed: "The sale is no longer stopped.",
  nextRelease: "Next release",
  noRelease: "Nothing is waiting",
  releaseHint: (time: string) => `Places from lapsed and cancelled orders go back on sale daily at ${time}.`,
  releaseNow: "Release now",
  releaseQuestion: "Release the waiting places now?",
  releaseWarning: (time: string) =>
    `They go on sale at once. Buyers were told ${time}, so those who come then may find them gone.`,
  released: "The places are back on sale.",
  chosenSeat: "Chosen seat",
  chooseSeat: "Choose a seat to see who holds or bought it.",
  heldBy: (holder: string) => `In the cart of ${holder}`,
  holders: "Who holds what",
  holdersLead: "Places in carts, not yet ordered. Choose a holder to see their seats on the map.",
  nobody: "Nobody holds a place",
  nobodyHint: "Buyers appear here as soon as they choose a seat.",
  onlyLargest: (count: number) => `Only the ${count} with the most places are listed.`,
  device: (label: string) => `Device ${label}`,
  kinds: { DEVICE: "Not identified", ACCESS_CODE: "Personal code", EMAIL: "Confirmed e-mail" },
  sessions: (count: number) => plural(count, { one: "# browser", other: "# browsers" }),
  timeLeft: (countdown: string) => `${countdown} left`,
  inZone: (zone: string, count: number) => `${zone} × ${count}`,
  releaseHolder: "Release",
  releaseHolderOf: (holder: string) => `Release the places of ${holder}`,
  releaseHolderQuestion: "Release these places?",
  releaseHolderHint: (holder: string) =>
    `${holder} loses every place in their cart. Anyone else can take them at once; this holder must wait.`,
  classroom:
    "Identical computers or phones on one network look like one device, so this may be several people, such as a class.",
  holderReleased: (holder: string) => `The places of ${holder} are free again.`,
};
