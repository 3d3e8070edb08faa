// The real window on 161,789 photos, timed inside the page.
import { launch } from '../test/e2e/launch.ts';
import { commandsFor } from '../test/support/command.ts';
import { largeLibrary, real } from './large-library.ts';
import { distinctCopies, fixed, median, secondsOf, watchMemory } from './support.ts';

const LONG_FRAME_MS = 50;
const { folder } = largeLibrary(161_789);
const tagwright = commandsFor(folder);
await tagwright('annotate', real[0].file);
await tagwright('discover', 'Corpus 20000');

const table = {};
process.on('exit', () => console.table(table));
let desktop;
table['from launch to the first thumbnail, s'] = fixed(
  await secondsOf(async () => {
    desktop = await launch(folder);
    await desktop.page.waitForFunction(() => document.querySelector('.photo-grid img')?.naturalWidth);
  }),
  2,
);
const { app, page, go, answerDialogs } = desktop;
const mostMemory = watchMemory(app.process().pid);
await page.waitForTimeout(8000);

/** From the key press or the choice to the moment that the element's text is another, and is no longer a wait. */
async function latency(selector, actions) {
  const times = [];
  for (const action of actions) {
    await page.evaluate((watched) => {
      const textOf = () => document.querySelector(watched)?.textContent ?? 'Looking';
      const before = textOf();
      window.answered = new Promise((resolve) => {
        let start;
        for (const type of ['keydown', 'input'])
          addEventListener(type, () => (start = performance.now()), { once: true, capture: true });
        new MutationObserver((_, observer) => {
          if (textOf() === before || /Looking|Searching/.test(textOf())) return;
          observer.disconnect();
          resolve(performance.now() - start);
        }).observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    }, selector);
    await action();
    times.push(await page.evaluate(() => window.answered));
    await page.waitForTimeout(600);
  }
  return fixed(median(times));
}

/** Sends a wheel event on each of 240 frames, at the middle of an element. */
async function frames(selector, deltaOf) {
  const gaps = await page.evaluate(
    async ([watched, deltas]) => {
      const element = document.querySelector(watched);
      const times = [];
      const { x, y, width, height } = element.getBoundingClientRect();
      for (const deltaY of deltas) {
        element.scrollTop += deltaY;
        element.dispatchEvent(
          new WheelEvent('wheel', {
            deltaY,
            clientX: x + width / 2,
            clientY: y + height / 2,
            bubbles: true,
            view: window,
          }),
        );
        times.push(await new Promise(requestAnimationFrame));
      }
      return times.slice(1).map((time, i) => time - times[i]);
    },
    [selector, Array.from({ length: 240 }, (_, i) => deltaOf(i))],
  );
  return `${fixed(median(gaps))} ms; ${gaps.filter((gap) => gap > LONG_FRAME_MS + 1).length} of ${gaps.length} long, the longest ${fixed(Math.max(...gaps), 0)} ms`;
}

const press = (key) => () => page.keyboard.press(key);
const count = '.status-bar output';
/** From the last key press, so it includes the pause that tells a finished phrase. */
async function phraseTime(text) {
  await page.getByRole('searchbox').fill('');
  await page.locator('.phrase-bar').waitFor({ state: 'detached' });
  return page.evaluate(async (typed) => {
    const field = document.querySelector('input[type=search]');
    field.focus();
    const start = performance.now();
    document.execCommand('insertText', false, typed);
    for (const wanted of ['looking at the photos', 'by what the photo shows'])
      while (!document.querySelector('.phrase-bar')?.textContent.includes(wanted))
        await new Promise(requestAnimationFrame);
    return Math.round(performance.now() - start);
  }, text);
}
table['the first phrase, ms'] = await phraseTime('a tiger in long grass');
const warm = [];
for (const text of ['boats in a harbour', 'a church at dusk', 'people on a beach'])
  warm.push(await phraseTime(text));
table['a later phrase, ms'] = median(warm);
table['search, ms'] = await latency(
  count,
  ['tiger', 'water', 'bear snow', 'IMG_1234', ''].map((text) => () => page.getByRole('searchbox').fill(text)),
);
table['filter, ms'] = await latency(
  count,
  ['bare', 'keyworded', '', 'bare'].map(
    (state) => () => page.getByLabel('Show', { exact: true }).selectOption(state),
  ),
);
await page.getByRole('region', { name: 'Photo grid' }).focus();
table['a photo’s suggestions, not fetched ahead, ms'] = await latency(
  '.inspector section:nth-of-type(2)',
  Array(5).fill(press('PageDown')),
);
let typed = 0;
const addKeyword = async () => {
  await page
    .getByRole('combobox', { name: 'Add a keyword' })
    .fill(['sky', 'sun', 'sand', 'snow', 'stone'][typed++]);
  await page.keyboard.press('Enter');
};
table['a keyword given, until it shows, ms'] = await latency('.inspector .chips', Array(5).fill(addKeyword));
await page.keyboard.press('Escape');
await page.getByLabel('Show', { exact: true }).selectOption('');
table['scrolling the grid, a frame'] = await frames('.photo-grid', () => 60);

const zoom = (i) => (i < 120 ? -12 : 12);
table['opening the map of 20,000, s'] = fixed(
  await secondsOf(() => go('Explore').then(() => page.locator('.photo-map canvas').first().waitFor())),
);
await page.waitForTimeout(6000);
table['zooming the map, a frame'] = await frames('.photo-map', zoom);

const lightUp = (word) =>
  secondsOf(async () => {
    await page.getByLabel('Light up a word').fill(word);
    await page.getByRole('figure', { name: 'Selection' }).getByText('χ²', { exact: true }).waitFor();
    await page.getByLabel('Light up a word').fill('');
  });
table['a word lit up, until its χ² words show: the first time, s'] = fixed(await lightUp('telescope'));
await page.waitForTimeout(5000);
table['the same, later, s'] = fixed(await lightUp('cell'));
table['a map of likeness of the 20,000, s'] = fixed(
  await secondsOf(async () => {
    await page.getByLabel('Kind of map').selectOption('pictures');
    await page.getByLabel('Show pictures').waitFor({ timeout: 120_000 });
  }),
);
await page.waitForTimeout(3000);
table['zooming the map of likeness, a frame'] = await frames('.photo-map', zoom);
await page.getByLabel('Kind of map').selectOption('islands');

await answerDialogs(distinctCopies('news-zh/images', 700));
await page.keyboard.press('Control+o');
await page.getByText(/Reading photos/).waitFor();
table['zooming the map during an import, a frame'] = await frames('.photo-map', zoom);
await go('Photos');
await page.locator('.photo-grid img').first().waitFor();
table['scrolling the grid during an import, a frame'] = await frames('.photo-grid', () => 60);
await page.getByText(/Seeing photos/).waitFor({ timeout: 300_000 });
table['scrolling the grid during the second pass, a frame'] = await frames('.photo-grid', () => 60);
table['all processes at their largest, MB'] = mostMemory();
await app.close();
while (
  (await tagwright('history')).some(({ undone, kind }) => !undone && kind !== 'import') ||
  (await tagwright('roots')).length > 1
)
  await tagwright('undo');
