import { backoffMs } from "../../api/backoff";
import { ApiError, timeoutMs } from "../../api/request";
import { hasTexts, stored } from "../../api/storage";
import { t } from "../../messages/console";
import { staffRequest } from "../api/staff";
import {
  SellAtBoxOfficeDocument,
  type SellAtBoxOfficeInput,
  type SellAtBoxOfficeMutation,
} from "../operations.gen";
import { placeName } from "../orders/labels";

type Refusal = SellAtBoxOfficeMutation["sellAtBoxOffice"]["errors"][number];

const sendsPerPress = 3;

/** A sale that was sent and not answered. It is stored, so that its key outlives a reload. */
export const unconfirmedSale = (eventId: string) =>
  stored(`boxOffice.${eventId}`, (value): value is SellAtBoxOfficeInput => hasTexts(value, "idempotencyKey"));

/** Sends a sale, and repeats it when the reply is lost: its key makes that safe. */
export async function sendSale(input: SellAtBoxOfficeInput) {
  const unconfirmed = unconfirmedSale(input.eventId);
  unconfirmed.write(input);
  for (let sent = 1; ; sent++) {
    try {
      // A queue is waiting, so a silent server gets no longer than it does from a buyer.
      const { order, errors } = (await staffRequest(SellAtBoxOfficeDocument, { input }, timeoutMs))
        .sellAtBoxOffice;
      unconfirmed.write(undefined);
      return { order, errors: errors.map(forTheCashier) };
    } catch (error) {
      if (sent === sendsPerPress || error instanceof ApiError) throw error;
      await new Promise((resolve) => setTimeout(resolve, backoffMs(sent - 1)));
    }
  }
}

function forTheCashier({ code, field, message, seats }: Refusal) {
  if (code !== "SEAT_TAKEN" || seats.length === 0) return { field, message };
  return { field: "places", message: t.boxOffice.taken(seats.map((seat) => placeName({ seat }))) };
}
