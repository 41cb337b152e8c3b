import { expectAccessible } from "./harness/axe";
import { Buyer } from "./harness/buyer";
import { createEvent, fromNow, organise, type TestEvent } from "./harness/events";
import { expect, phone, test } from "./harness/test";
import { call, newSession, type Usher } from "./harness/usher";

async function crowdJoins(usher: Usher, { id }: TestEvent) {
  const join = "mutation ($id: ID!) { joinQueue(input: { eventId: $id }) { place { admitted } } }";
  for (let others = 0; others < 3; others++) await call(usher, join, { id }, await newSession(usher));
}

test("the waiting room keeps a place over a reload, lets the buyer in by itself, and fills again at the next opening", async ({
  usher,
  openBrowser,
}) => {
  const event = await createEvent(usher, {
    waves: [{ name: "First", opensAt: fromNow(1800) }],
    settings: { waitingRoomPace: 1 },
  });
  const pace = (waitingRoomPace: number) =>
    organise(usher, event, "updateEventSettings", { settings: { waitingRoomPace } });
  const page = await openBrowser(phone);
  await page.clock.install();
  const jana = await Buyer.visit(page, event);
  await expect(page.getByText("gets a place in the queue by lot")).toBeVisible();
  const room = page.getByRole("region", { name: "You’re in the waiting room" });

  /** The page asks up to half a minute apart, which its clock skips. */
  const soon = (check: () => Promise<void>) =>
    expect(async () => {
      await page.clock.fastForward(5000);
      await check();
    }).toPass({ intervals: [100] });
  const now = { timeout: 100 };

  // The page is away while a wave opens, so that the others are ahead of it.
  await page.goto("about:blank");
  await organise(usher, event, "setWaves", { waves: [{ name: "First", opensAt: fromNow(0) }] });
  await crowdJoins(usher, event);
  await page.goto(`/e/${event.slug}`);
  await soon(() =>
    expect(room).toContainText(/Your place in the queue\s*4\s*Likely wait\s*about 4 minutes/, now),
  );
  await expect(page).toHaveTitle("No. 4 in the queue · Winter Ball");
  await expect(jana.map).toHaveCount(0);
  await expectAccessible(page);
  await crowdJoins(usher, event);
  await page.reload();
  await expect(room).toContainText(/Your place in the queue\s*[34]\s*Likely/);

  await pace(6000);
  await soon(() => expect(jana.cart.getByRole("status")).toHaveText("Your turn: choose a seat", now));
  await expect(page).toHaveTitle("Your turn: choose a seat · Winter Ball");

  await pace(1);
  await organise(usher, event, "setWaves", { waves: [{ name: "Second", opensAt: fromNow(0) }] });
  await soon(() => expect(room).toBeVisible(now));
  await pace(6000);
  await soon(() => expect(jana.map).toBeVisible(now));
  await page.getByRole("button", { name: "Find seats together" }).tap();
  await page.getByRole("button", { name: "Find 2 seats together" }).tap();
  await expect(jana.cart).toContainText("2 places");
});
