import { defineConfig } from "@playwright/test";
import { findChromium } from "./browser-tests/harness/chromium";

export const common = defineConfig({
  testDir: "browser-tests",
  globalSetup: "./browser-tests/harness/build.ts",
  forbidOnly: true,
  reporter: "list",
  // Generous, for a busy machine. No test waits for these to pass.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: findChromium() },
    locale: "en-GB",
    // Far from the events' zone, so that a time shown in the browser's own would be noticed.
    timezoneId: "America/Los_Angeles",
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
  },
});

const staff = /\/(console-\w+|editor|scan[\w-]*|whole-year)\.spec\.ts$/;

// A worker's tests share a server. Two fixed lanes keep their order the same in every run.
export default defineConfig(common, {
  workers: 2,
  projects: [
    { name: "staff", testMatch: staff, workers: 1 },
    { name: "buyers", testIgnore: staff, workers: 1 },
  ],
});
