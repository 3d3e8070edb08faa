import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect } from 'playwright/test';
import { commandsFor } from '../support/command.ts';
import { drawCorpus, range } from '../support/files.ts';
import { expectAccessible, test } from './fixtures.ts';

test('photos are lassoed and made a sense, which every view and every export then shows', async ({
  desktop,
  folder,
}) => {
  const { app, page, go, library, problems } = desktop;
  const tagwright = commandsFor(library);
  const found = await tagwright('discover', await drawCorpus(join(folder, 'pages'), range(20)));
  await tagwright('topics', 'merge', ...found.map(({ id }) => id));
  const figure = (name) => page.getByRole('figure', { name });
  const button = (name) => page.getByRole('button', { name });
  let saved = 0;
  async function exported(name, extension) {
    const file = `${++saved}.${extension}`;
    await app.evaluate(({ dialog }, answer) => void (dialog.showSaveDialog = async () => answer), {
      filePath: join(folder, file),
    });
    await button(name).click();
    await expect(page.getByText(`Wrote ${file}.`)).toBeVisible();
    const text = readFileSync(join(folder, file), 'utf8');
    return extension === 'csv' ? parse(text, { columns: true, bom: true }) : text;
  }

  await go('Explore');
  await expect(figure('Links between clusters')).toContainText('With one topic there are no links');
  await expect(figure('Two senses')).toContainText('no second topic');

  // Birds and machines lie apart, at the two ends of the map.
  await page.getByLabel('Kind of map').selectOption('both');
  await button('Show pictures').waitFor();
  const frame = await figure('Map').boundingBox();
  await page.mouse.move(frame.x + 3, frame.y + 3);
  await page.mouse.down();
  for (const [right, down] of [
    [0.5, 0],
    [0.5, 1],
    [0, 1],
  ])
    await page.mouse.move(frame.x + 3 + right * (frame.width - 6), frame.y + 3 + down * (frame.height - 6), {
      steps: 4,
    });
  await page.mouse.up();
  await expect(page.getByText(/^10 photos selected/)).toBeVisible();
  await expect(page.getByText('Could be called')).toBeVisible();
  await expect(figure('Selection')).toContainText('with 10 of these 10 photos and 0 of the other 10');

  await page.keyboard.press('s');
  await page.getByLabel('A sense of the word').fill('crane');
  await expectAccessible(page);
  await page.getByLabel('Name', { exact: true }).fill('<b>');
  await page.keyboard.press('Enter');
  const sense = 'crane (<b>)';
  for (const view of ['Map', 'Two senses', 'The complex graph', 'Links between clusters']) {
    await expect(figure(view)).toContainText(sense);
    const svg = await exported(`Export ${view} as SVG`, 'svg');
    expect(svg).toContain('crane (&#60;b&#62;)');
    // Each text on the screen is in the file, unless the screen had to cut it short.
    const texts = await figure(view)
      .locator('text')
      .evaluateAll((all) => all.map((text) => text.firstChild.textContent));
    const plain = svg.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    expect(texts.filter((text) => !/^\d+$|…/.test(text) && !plain.includes(text))).toEqual([]);
    expect(JSON.stringify(await exported(`Export ${view} as CSV`, 'csv'))).toContain(sense);
  }
  await expectAccessible(page);

  const filesOf = (rows) => rows.map(({ file }) => file).sort((a, b) => a.localeCompare(b));
  const listed = await exported('Export the list', 'csv');
  expect(new Set(listed.map(({ topic }) => topic))).toEqual(new Set([sense]));
  expect(new Set(listed.map(({ file }) => Number(/(\d+)\.jpg$/.exec(file)[1]) % 2)).size).toBe(1);
  for (const name of [/^Table/, 'Export Map as CSV']) {
    const rows = await exported(name, 'csv');
    expect(filesOf(rows.filter(({ topic }) => topic === sense))).toEqual(filesOf(listed));
    expect(filesOf(rows.filter(({ selected }) => selected === 'yes'))).toEqual(filesOf(listed));
  }

  // The report compares the pair in the order that was chosen, and keeps the selection.
  await page.getByLabel('Second sense').selectOption({ label: sense });
  const figures = (await exported('Report', 'html')).split('<svg xmlns').slice(1);
  expect(figures).toHaveLength(5);
  expect(figures[0]).toContain('opacity="0.22"');
  const names = [...figures[2].matchAll(/font-size="13"[^>]*>([^<]*)/g)].map(([, name]) => name);
  expect(names).toEqual([found[0].name, 'crane (&#60;b&#62;)']);

  // A second press makes no second topic, and the views follow an undo.
  await page.keyboard.press('t');
  await page.keyboard.type('again\n');
  await expect(page.getByText(/Those photos are already the topic/)).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(figure('The complex graph')).toContainText('With one topic');

  await page.keyboard.press('k');
  await page.keyboard.type('lassoed\n');
  await page.getByLabel('Colour').selectOption('keyword');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('lassoed 10');
  await button('Open in Topics').click();
  await expect(page.getByText('10 selected')).toBeVisible();
  await go('Explore');
  await button('Open in Photos').click();
  await expect(page.getByText('10 photos', { exact: true })).toBeVisible();
  await go('Explore');
  await page.getByRole('searchbox').fill('lassoed');
  await expect(page.getByText(/^Found 10 by their words/)).toBeVisible();
  expect(problems).toEqual([]);
});
