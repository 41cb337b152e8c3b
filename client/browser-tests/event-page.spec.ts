import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "./harness/axe";
import { Buyer } from "./harness/buyer";
import { eventAsStored } from "./harness/console";
import { createEvent, organise, startsAt, type TestEvent } from "./harness/events";
import { mailedLink } from "./harness/mail";
import { expect, phone, test } from "./harness/test";
import type { Usher } from "./harness/usher";

async function uploadPicture(usher: Usher) {
  const query = "mutation ($file: Upload!) { uploadPicture(input: { file: $file }) { path } }";
  const body = new FormData();
  body.set("operations", JSON.stringify({ query, variables: { file: null } }));
  body.set("map", JSON.stringify({ file: ["variables.file"] }));
  body.set(
    "file",
    new File([readFileSync(join(import.meta.dirname, "../public/scan-icon-192.png"))], "poster.png"),
  );
  const headers = { Authorization: `Bearer ${usher.ownerToken}` };
  const response = await fetch(`${usher.url}/graphql`, { method: "POST", headers, body });
  return ((await response.json()) as { data: { uploadPicture: { path: string } } }).data.uploadPicture.path;
}

/** The event's four tables in reverse order, so that each seat has another index, with a wheelchair place and a pillar. */
const redrawn = ({ seats }: TestEvent) => ({
  groups: ["4", "3", "2", "1"].map((table) => ({
    kind: "ROW",
    label: table,
    seats: seats
      .filter(({ groupLabel }) => groupLabel === table)
      .map(({ id, label, x, y }) => ({
        id,
        label,
        x,
        y,
        category: "Hall",
        wheelchair: table + label === "21",
      })),
  })),
  zones: [],
  scenery: [
    {
      kind: "OTHER",
      label: "Pillar",
      outline: { shape: "RECTANGLE", x: 120, y: 120, width: 160, height: 60, rotation: 160 },
    },
  ],
});

test("a draft shows only in a preview, and once it is public an open page follows its plan and prices", async ({
  usher,
  openBrowser,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  const event = await createEvent(usher, { name: "Poster Ball", draft: true, terms: "Shoes only." });
  await organise(usher, event, "updateEvent", { picture: await uploadPicture(usher) });
  const page = await openBrowser();
  await page.goto(`/e/${event.slug}?preview`);
  await expect(page.getByText("sign in to the console in this browser")).toBeVisible();

  await page.evaluate(
    (token) => localStorage.setItem("usher.staff", JSON.stringify(token)),
    usher.ownerToken,
  );
  const teacher = await Buyer.visit(page, event, "?preview");
  await expect(page.getByRole("banner")).toContainText("Preview of a draft");
  await teacher.clickSeat(1, 1);
  await expect(page.getByRole("alert")).toContainText("once the event is published");
  await expect(teacher.cart.locator("img")).toHaveJSProperty("naturalWidth", 192);
  await teacher.cart.getByText("Terms of sale").click();
  await expect(teacher.cart.getByText("Shoes only.")).toBeVisible();
  await expectAccessible(page);

  await organise(usher, event, "publishEvent");
  await page.goto("/?q=poster");
  await expect(page.getByRole("listitem").locator("img")).toHaveJSProperty("naturalWidth", 192);
  const publicCalls: URLSearchParams[] = [];
  page.on("request", (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname === "/graphql" && request.method() === "GET" && !request.headers().authorization)
      publicCalls.push(searchParams);
  });
  const jana = await Buyer.visit(page, event);
  expect(publicCalls.map((call) => [...call.keys()])).toEqual(Array(2).fill(["variables", "extensions"]));
  await jana.holdSeat(1, 2);
  await organise(usher, event, "sellAtBoxOffice", {
    lines: [{ seatId: jana.seat(1, 1).id }],
    payment: "CASH",
    idempotencyKey: "one",
  });

  const { planVersion: version } = await eventAsStored<{ planVersion: number }>(usher, event, "planVersion");
  await organise(usher, event, "savePlan", { version, ...redrawn(event) });
  await expect(page.getByRole("group", { name: "Legend" })).toContainText("Wheelchair place");
  await expect(jana.cart).toContainText("Row 1, seat 2");
  expect(publicCalls.at(-1)?.get("planVersion")).toBe(String(version + 1));
  await page.getByRole("button", { name: "List" }).click();
  for (const row of [1, 2, 4]) await page.locator("summary", { hasText: `Row ${row}` }).click();
  for (const name of [
    "1, seat 1, Sold",
    "1, seat 2, Yours",
    "4, seat 1, Free",
    "2, seat 1, Free, Wheelchair place",
  ]) {
    await expect(page.getByRole("button", { name: `Row ${name}` })).toBeVisible();
  }

  const { categories } = await eventAsStored<{ categories: { ticketTypes: object[] }[] }>(
    usher,
    event,
    "categories { id name ticketTypes { id name } }",
  );
  await organise(usher, event, "setCategories", {
    categories: categories.map((each) => ({
      ...each,
      ticketTypes: each.ticketTypes.map((type) => ({ ...type, price: "420" })),
    })),
  });
  await expect(page.getByRole("group", { name: "Legend" })).toContainText(/CZK\s420/);
  await expect(jana.cart).toContainText(/Prices\s*Hall · Standard\s*CZK\s420/);
});

test("an order from the box office that is paid later has its tickets, and needs no name", async ({
  usher,
  openBrowser,
}) => {
  const event = await createEvent(usher);
  await organise(usher, event, "sellAtBoxOffice", {
    lines: [{ seatId: event.seats[0]?.id }],
    payment: "LATER",
    dueDate: startsAt.slice(0, 10),
    email: "later@example.com",
    idempotencyKey: "later",
  });
  const page = await openBrowser(phone);
  await page.goto(await mailedLink(usher, "later@example.com", ""));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your tickets are ready");
  await expect(page.getByRole("img", { name: "QR code of the ticket for Table 1, seat 1" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/CZK\s350 is still to be paid.*Pay by bank transfer/);
  await expect(page.getByRole("main")).not.toContainText(/We e-mail your tickets|Cancel this order/);
});
