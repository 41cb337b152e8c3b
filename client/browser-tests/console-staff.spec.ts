import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./harness/axe";
import {
  eventAsStored,
  expectRefused,
  invite,
  navigate,
  openConsoleAt,
  press,
  signIn,
} from "./harness/console";
import { succeed } from "./harness/consoleOrders";
import { createEvent, organise } from "./harness/events";
import { mailedPasswordLink } from "./harness/mail";
import { expect, phone, test } from "./harness/test";
import { call } from "./harness/usher";

async function choosePassword(page: Page, password: string, button = "Save and sign in") {
  await page.getByLabel("New password").fill(password);
  await page.getByLabel("Password again").fill(password);
  await press(page, button);
}

test("an invited member sees only their role's pages, recovers a password, and is removed", async ({
  usher,
  openBrowser,
  expectedErrors,
}) => {
  // Without an owner, the console would offer no signing in.
  const head = { name: "Head", email: "head@example.com", role: "OWNER" };
  const { link } = await succeed<{ link: string }>(usher, "inviteMember", head, "link");
  await succeed(usher, "setPassword", { token: link.split("=")[1], password: "walnut harbour fig" });
  const event = await createEvent(usher);
  const owner = await openConsoleAt(await openBrowser(), usher, "/staff");
  const dialog = owner.getByRole("dialog");
  const member = await openBrowser(phone);
  const tabs = member.getByRole("navigation", { name: "This event" }).getByRole("link");
  const email = "karel@example.com";

  const invitation = await test.step("the invitation's link is shown, and mailed", async () => {
    await press(owner, "Invite someone");
    await dialog.getByLabel("Name").fill("Karel Novák");
    await dialog.getByLabel("E-mail address").fill("karel");
    await press(dialog, "Send the invitation");
    await expectRefused(dialog.getByLabel("E-mail address"), "karel");
    await expectAccessible(owner);
    await dialog.getByLabel("E-mail address").fill(email);
    await press(dialog, "Send the invitation");
    const mailed = await mailedPasswordLink(usher, email);
    await expect(dialog.getByText(mailed, { exact: true })).toBeVisible();
    await press(dialog, "Done");
    await expect(owner.getByRole("row", { name: email })).toContainText("Invited");
    return mailed;
  });

  await test.step("it sets a password, and the door's role lands at the door", async () => {
    await member.goto(invitation);
    await choosePassword(member, "short");
    await expectRefused(member.getByLabel("New password"), "short");
    await expect(member).toHaveURL("/admin");
    await choosePassword(member, "lantern otter plum");
    await expect(member.getByRole("navigation").getByRole("link")).toHaveText(["Events"]);
    await expect(member.getByRole("link", { name: "New event" })).toHaveCount(0);
    await member.goto(`/admin/e/${event.slug}`);
    await expect(member).toHaveURL(/\/door$/);
    await expect(tabs).toHaveText(["Door"]);
    await member.goto(`/admin/e/${event.slug}/orders`);
    await expect(member.getByText("Your role doesn’t include this page")).toBeVisible();
  });

  await test.step("another role opens other pages", async () => {
    await press(owner, "Change role: Karel Novák");
    await dialog.getByLabel("Box office").check();
    await press(dialog, "Save");
    await expect(owner.getByRole("row", { name: email })).toContainText("Box office");
    await member.reload();
    await expect(tabs).toHaveText(["Overview", "Orders", "Box office", "Door", "Reports"]);
  });

  await test.step("a forgotten password is replaced by mail, and a used link is refused", async () => {
    await press(member, "Sign out");
    await member.getByLabel("E-mail address").fill(email);
    await press(member, "Forgot your password?");
    await press(member, "Mail me a link");
    await member.goto(invitation);
    await choosePassword(member, "copper meadow kite");
    await expect(member.getByRole("alert")).toBeVisible();
    await member.goto(await mailedPasswordLink(usher, email, invitation));
    await expect(member.getByRole("alert")).toHaveCount(0);
    await choosePassword(member, "copper meadow kite");
  });

  await test.step("changing the password takes the present one", async () => {
    await member.getByRole("link", { name: "Your account: Karel Novák" }).click();
    const present = member.getByLabel("Present password");
    await present.fill("lantern otter plum");
    await choosePassword(member, "violet anchor pear", "Change the password");
    await expectRefused(present, "lantern otter plum");
    await present.fill("copper meadow kite");
    await press(member, "Change the password");
    await expect(member.getByText("Your password is changed.")).toBeVisible();
    await press(member, "Sign out");
    await signIn(member, email, "violet anchor pear");
    await expect(member.getByRole("heading", { name: "Karel Novák" })).toBeVisible();
  });

  await test.step("removal signs them out", async () => {
    expectedErrors.push(/status of 401/);
    await press(owner, "Remove: Karel Novák");
    await press(dialog, "Remove");
    await expect(owner.getByRole("row", { name: email })).toHaveCount(0);
    await member.reload();
    await expect(member.getByRole("alert")).toContainText("You have been signed out");
  });
});

test("a token is shown once, its changes are in the audit log, and revoking it shuts it out", async ({
  usher,
  openBrowser,
}) => {
  const event = await createEvent(usher, { name: "Audited Ball" });
  const page = await openConsoleAt(await openBrowser(), usher, "/tokens");
  const dialog = page.getByRole("dialog");
  const rows = page.locator("tbody").getByRole("row");

  await press(page, "New token");
  await dialog.getByLabel("What it is for").fill("School website");
  await dialog.getByLabel("Manager").check();
  await press(dialog, "Make the token");
  const token = await dialog.locator(".copyable-value").innerText();
  await press(dialog, "Done");
  await expect(page.getByRole("row", { name: "School website" })).toContainText("Manager");
  await expect(page.getByText(token)).toHaveCount(0);

  const rename = (venue: string) => succeed(usher, "updateEvent", { eventId: event.id, venue }, "", token);
  for (let hall = 1; hall <= 26; hall++) await rename(`Hall ${hall}`);
  await organise(usher, event, "setSaleStopped", { stopped: true });
  await press(page, "Revoke: School website");
  await press(dialog, "Revoke");
  await expect(page.getByRole("row", { name: "School website" })).toContainText("Revoked");
  await expect(rename("Hall 27")).rejects.toThrow("UNAUTHENTICATED");

  await navigate(page, "Audit log");
  await expect(rows.first()).toContainText("Revoked an API token");
  await page.getByRole("searchbox", { name: "Who" }).fill("school web");
  await expect(page.getByText("1–25 of 26")).toBeVisible();
  await press(page, "Next page");
  await expect(rows).toHaveText([/Changed an event’s details.*School website.*Audited Ball/]);
  await expectAccessible(page);
  await press(page, "Details: Changed an event’s details");
  await expect(dialog).toContainText('"venue": "Hall 1"');
  await press(dialog, "Close");
  await page.getByRole("combobox", { name: "What" }).selectOption("Stopped or resumed a sale");
  await page.getByRole("combobox", { name: "Event" }).selectOption(event.id);
  await expect(rows).toHaveText([/Stopped or resumed a sale.*Audited Ball/]);
});

test("a person's data is downloaded, and then erased", async ({ usher, openBrowser }) => {
  const event = await createEvent(usher);
  // The search spans all events, so no other test may use this address.
  const email = "zofie.ticha@example.com";
  await invite(usher, event, [{ name: "Žofie Tichá", email, quota: 2 }]);
  const page = await openConsoleAt(await openBrowser(), usher, "/privacy");

  await page.getByLabel("Their e-mail address").fill(email);
  await press(page, "Find their data");
  await expect(page.getByRole("listitem")).toHaveText(["1 personal code"]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download a copy")]);
  expect(await readFile(await download.path(), "utf8")).toContain("Žofie Tichá");

  await press(page, "Erase their data");
  await press(page, "Erase for good");
  await expect(page.getByText("Erased from 1 record.")).toBeVisible();
  await press(page, "Find their data");
  await expect(page.getByText(`Nothing is stored about ${email}.`)).toBeVisible();
  const query = "query ($eventId: ID!) { accessCodes(eventId: $eventId) { nodes { name email } } }";
  expect(JSON.stringify(await call(usher, query, { eventId: event.id }))).not.toMatch(/Žofie|zofie/);
});

test("ending the pause after a restore can keep the online sale stopped", async ({ usher, openBrowser }) => {
  const event = await createEvent(usher);
  const page = await openBrowser();
  // A real restore takes a second server, and has tests of its own.
  let pausedAfterRestore = true;
  await page.route("/graphql", async (route) => {
    const sent = route.request().postData() ?? "";
    if (sent.includes("resumeSales")) pausedAfterRestore = false;
    if (sent.includes("pausedAfterRestore")) await route.fulfill({ json: { data: { pausedAfterRestore } } });
    else await route.continue();
  });
  await openConsoleAt(page, usher, `/e/${event.slug}/orders`);

  await press(page, "End the pause");
  await expect(page.getByLabel("I have orders to enter")).toBeChecked();
  await press(page.getByRole("dialog"), "End the pause");
  await expect(page.getByText("Sale stopped")).toBeVisible();
  await expect(page.getByRole("button", { name: "End the pause" })).toHaveCount(0);
  expect(await eventAsStored(usher, event, "saleStopped")).toEqual({ saleStopped: true });
});
