import { randomUUID } from "node:crypto";
import { expectAccessible } from "./harness/axe";
import { openConsole } from "./harness/console";
import { orderAsStored, orderSeats, succeed, type TestOrder } from "./harness/consoleOrders";
import { createEvent } from "./harness/events";
import { expect, test } from "./harness/test";
import type { Usher } from "./harness/usher";

/** Table 1 is free of charge, so its orders have tickets at once. Table 2 is not. */
const hall = {
  categories: [
    { name: "Guests", price: "0" },
    { name: "Hall", price: "350" },
  ],
  tables: [
    { label: "1", seats: 8, category: "Guests" },
    { label: "2", seats: 8, category: "Hall" },
  ],
};

async function codeOf(usher: Usher, order: TestOrder) {
  return (await orderAsStored<{ tickets: [{ code: string }] }>(usher, order, "tickets { code }")).tickets[0]
    .code;
}

test("a new scanner's check-in and its conflict show up live, and it can be revoked", async ({
  usher,
  openBrowser,
}) => {
  const event = await createEvent(usher, hall);
  const code = await codeOf(usher, await orderSeats(usher, event, "Jana Dvořáková", [0]));
  const page = await openConsole(await openBrowser(), usher, event, "/door");
  const dialog = page.getByRole("dialog");
  const arrivals = page.getByRole("region", { name: "Arrivals", exact: true });
  const scanners = page.getByRole("table", { name: "Scanners" });
  await expect(arrivals).toContainText("0 of 1");
  await expect(page.getByRole("alert")).toContainText("https://");

  await page.getByRole("button", { name: "Add a scanner" }).click();
  await dialog.getByLabel("Name of the door").fill("Main entrance");
  await dialog.getByRole("button", { name: "Show the pairing code" }).click();
  await expect(dialog.getByRole("img", { name: "Pairing code" })).toBeVisible();
  await expectAccessible(page);
  const token = (await dialog.getByText("/scan#pair=").innerText()).split("#pair=")[1];
  function admit() {
    const scans = [{ id: randomUUID(), code, scannedAt: new Date().toISOString(), admittedOffline: true }];
    return succeed(usher, "checkIn", { eventId: event.id, scans, waiting: 7 }, "", token);
  }

  await admit();
  await expect(dialog).toContainText("The phone is paired.");
  await dialog.getByRole("button", { name: "Done" }).click();
  await expect(arrivals).toContainText("1 of 1");
  await expect(page.getByRole("table", { name: "Latest arrivals" })).toContainText("Jana Dvořáková");
  await expect(scanners.getByRole("cell", { name: "7", exact: true })).toBeVisible();

  await admit();
  await expect(page.getByRole("table", { name: "Conflicts" })).toContainText("Also let in at Main entrance");

  await page.getByRole("button", { name: "Revoke: Main entrance" }).click();
  await dialog.getByRole("button", { name: "Revoke" }).click();
  await expect(scanners).toContainText("Revoked");
  await expect(admit()).rejects.toThrow();
  await expect(page.getByRole("table", { name: "Scans kept for review" })).toContainText("Main entrance");
});

test("the printed guest list goes by surname, and marks the unpaid", async ({ usher, openBrowser }) => {
  const event = await createEvent(usher, hall);
  await orderSeats(usher, event, "Adam Zelený", [0]);
  await orderSeats(usher, event, "Petr Čech", [8]);
  await orderSeats(usher, event, "Zuzana Bílá", [1]);
  const page = await openConsole(await openBrowser(), usher, event, "/door/guests");

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("row")).toHaveText([
    /Name/,
    /^Bílá, Zuzana.*Table 1, seat 2.*\d$/,
    /^Čech, Petr.*Table 2, seat 1.*Unpaid$/,
    /^Zelený, Adam.*\d$/,
  ]);
  await expect(page.getByRole("navigation")).toHaveCount(0);
});

test("a leaked code is replaced from the order's page", async ({ usher, openBrowser }) => {
  const event = await createEvent(usher, hall);
  const order = await orderSeats(usher, event, "Jana Dvořáková", [0]);
  const leaked = await codeOf(usher, order);
  const page = await openConsole(await openBrowser(), usher, event, `/orders/${order.id}`);

  await page.getByRole("button", { name: "New code: Table 1, seat 1" }).click();
  await page.getByRole("button", { name: "Mail a new code" }).click();
  await expect(page.getByText("The old code is void")).toBeVisible();
  expect(await codeOf(usher, order)).not.toBe(leaked);
});
