import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    serviceWorkers: "block", // offline.spec.js allows them
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
