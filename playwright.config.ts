import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/support/chromium';

// With no graphics card, filling pixels is most of a test's cost. Half the scale lays out the same page.
const scale = process.env.SCREENSHOTS ? 1 : 0.5;

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/serve.ts',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 3,
  forbidOnly: true,
  reporter: 'list',
  use: {
    // Set by the global setup, before the workers read this file.
    baseURL: process.env.MARBLES_URL,
    viewport: { width: 1280, height: 720 },
    deviceScaleFactor: scale,
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    launchOptions: launchOptions(scale),
  },
});
