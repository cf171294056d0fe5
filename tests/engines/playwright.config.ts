import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. It cannot drive Debian's builds of the two browsers.
export default defineConfig({
  outputDir: '../../test-results',
  timeout: 240_000,
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
});
