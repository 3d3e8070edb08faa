import { join } from 'node:path';
import { expect, test as base } from 'playwright/test';
import { temporaryFolder } from '../support/files.ts';
import { launch } from './launch.ts';

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, provide) => {
    let remove;
    await provide(temporaryFolder((action) => (remove = action)));
    remove();
  },
  desktop: async ({ folder }, provide) => {
    const library = join(folder, 'library');
    const desktop = await launch(library);
    await provide({ ...desktop, library });
    await desktop.app.close();
  },
});

/** Fails on any serious finding of axe, in the light theme or the dark one. */
export async function expectAccessible(page) {
  const { source } = (await import('axe-core')).default;
  await page.evaluate(source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}
