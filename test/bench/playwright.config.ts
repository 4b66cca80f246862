import { defineConfig } from '@playwright/test';
import { chromiumLaunch } from '../browser/programs';

// Playwright runs the benchmark but judges nothing: the figures are for reading.
export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 600_000,
  reporter: 'dot',
  use: { launchOptions: chromiumLaunch, locale: 'en-GB', viewport: { width: 1280, height: 720 } },
});
