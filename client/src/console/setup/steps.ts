// The way from a new draft to a published event.
import type { DraftProgressFragment, ManagedEventFragment } from "../operations.gen";

export type Draft = ManagedEventFragment & DraftProgressFragment;

/** Each is the path of a page. */
export const steps = ["/details", "/prices", "/plan", "/payment", "/waves", "/publish"] as const;
export type Step = (typeof steps)[number];

export function doneSteps({ categories, available, paymentMethods, waves }: Draft): Record<Step, boolean> {
  const costs = categories.some(({ ticketTypes }) =>
    ticketTypes.some(({ price }) => Number(price.amount) > 0),
  );
  // A new draft's price is zero, which is taken as meant once the hall has been drawn with it.
  const isFree = !costs && available > 0;
  return {
    "/details": true,
    "/prices": costs || isFree,
    "/plan": available > 0,
    "/payment": paymentMethods.length > 0 || isFree,
    "/waves": waves.length > 0,
    "/publish": false,
  };
}

export const stepAfter = (step: Step): Step | undefined => steps[steps.indexOf(step) + 1];

/** Waves are optional, so they never hold a draft up. */
export const firstOpenStep = (draft: Draft) =>
  steps.find((step) => step !== "/waves" && !doneSteps(draft)[step]);
