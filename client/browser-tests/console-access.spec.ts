import { navigate, printedSetUpLink, signIn } from "./harness/console";
import { createEvent } from "./harness/events";
import { expect, test } from "./harness/test";
import { call } from "./harness/usher";

// A server gets its owner once, so this is one test, and it runs before any other that makes one.
test("the printed link creates the owner, who can then sign out and in", async ({
  usher,
  openBrowser,
  expectedErrors,
}) => {
  const event = await createEvent(usher, { name: "Owner’s Ball" });
  const page = await openBrowser();
  const password = page.getByLabel("Password", { exact: true });
  const owner = { email: "reditelka@example.com", password: "lantern otter plum" };

  await test.step("without the link, the page says where it is", async () => {
    await page.goto("/admin");
    await expect(page.getByRole("main")).toContainText("Create the owner:");
    await expect(password).toHaveCount(0);
  });

  await test.step("the link's token leaves the address bar, and creates the owner", async () => {
    await page.goto(await printedSetUpLink(usher));
    await page.getByLabel("Your name").fill("Věra Malá");
    await expect(page).toHaveURL("/admin");
    await page.getByLabel("E-mail address").fill(owner.email);
    for (const typed of ["short", owner.password]) {
      await password.fill(typed);
      await page.getByLabel("Password again").fill(typed);
      await page.getByRole("button", { name: "Create the account" }).click();
      if (typed === "short") await expect(password).toHaveAttribute("aria-invalid", "true");
    }
    await expect(page.getByRole("banner")).toContainText("Věra Malá");
    await page.getByRole("searchbox").fill("owner");
    await page.getByRole("link", { name: event.name, exact: true }).click();
    await navigate(page, "Set-up", "Waves");
    await expect(page).toHaveURL(`/admin/e/${event.slug}/waves`);
  });

  await test.step("signing out lasts, and only the right password signs in", async () => {
    await page.getByRole("button", { name: "Sign out" }).click();
    await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
    await page.reload();
    await signIn(page, owner.email, "not the password");
    await expect(page.getByText(/wrong/)).toBeVisible();
    await expect(page.getByLabel("E-mail address")).toHaveValue(owner.email);
    await signIn(page, owner.email, owner.password);
    await expect(page.getByRole("heading", { name: "There are no waves" })).toBeVisible();
  });

  await test.step("a session that has ended returns to signing in, and then to its page", async () => {
    expectedErrors.push(/status of 401/);
    const token = await page.evaluate(() => JSON.parse(localStorage.getItem("usher.staff") ?? "") as string);
    await call(usher, "mutation { signOut { errors { message } } }", {}, token);
    await page.goto(`/admin/e/${event.slug}/codes`);
    await expect(page.getByRole("alert")).toContainText("You have been signed out");
    await signIn(page, owner.email, owner.password);
    await expect(page.getByRole("heading", { name: "Nobody has a code yet" })).toBeVisible();
  });
});
