import { defineConfig, type Plugin } from 'vitest/config';

/** electron-vite gives the path of a `?modulePath` or an `?asset` import. In tests, that is the source's own. */
const modulePath: Plugin = {
  name: 'module-path',
  enforce: 'pre',
  load: (id) =>
    /\?(modulePath|asset)$/.test(id) ? `export default ${JSON.stringify(id.split('?')[0])}` : undefined,
};

export default defineConfig({
  plugins: [modulePath],
  test: {
    // The tests with digiKam and darktable, and those under Wine, are slow and have scripts of their own.
    include: [`test/${process.env.TAGWRIGHT_SUITE ?? '!(programs|windows)'}/**/*.test.ts`],
    globalSetup: 'test/support/install-model.ts',
    setupFiles: 'test/support/seed.ts',
    env: { TAGWRIGHT_WORD_MODEL: 'off' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
