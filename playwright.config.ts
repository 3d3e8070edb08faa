import { defineConfig } from 'playwright/test';

process.env.TAGWRIGHT_WORD_MODEL = 'off';

export default defineConfig({
  projects: [
    { name: 'window', testDir: 'test/e2e' },
    { name: 'installed', testDir: 'test/installed', timeout: 600_000 },
  ],
  testMatch: '*.spec.ts',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
});
