import { defineConfig } from "@playwright/test";
import { common } from "./playwright.config";

export default defineConfig(common, { testMatch: "*.bench.ts", workers: 1, timeout: 600_000 });
