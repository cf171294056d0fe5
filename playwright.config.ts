import { defineConfig } from '@playwright/test';
import { findChromium } from './tests/browser/support/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/serve.ts',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: {
    // Set by the global setup, before the workers read this file.
    baseURL: process.env.MARBLES_URL,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
    },
  },
});
