import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';
import { launchOptions } from '../browser/support/chromium';

// One at a time: these measure, and a neighbour would skew them.
export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.bench.ts',
  globalSetup: '../browser/support/serve.ts',
  outputDir: '../../test-results',
  workers: 1,
  use: { ...base.use, deviceScaleFactor: 1, launchOptions: launchOptions(1) },
  timeout: 1_200_000,
});
