// Three days of a watched feed: textbook figures as dated pages, with one book held back until the third.
import { readFileSync } from 'node:fs';
import { commandsFor } from '../test/support/command.ts';
import { corpusLines } from '../test/support/real-data.ts';
import { daysAgo, publish, serve } from '../test/support/server.ts';
import { fixed, scratch, secondsOf } from './support.ts';

const USUAL_A_DAY = 25;
const NEW_ARTICLES = [20, 8];

const figures = corpusLines('textbook-figures/items.jsonl').map((line, id) => ({
  ...line,
  id,
  picture: () => readFileSync(line.image),
}));
const books = Map.groupBy(figures, ({ label }) => label);
const spread = (all, count, day) =>
  Array.from({ length: count }, (_, i) => all[Math.floor(((3 * i + day) * all.length) / (3 * count))]);

const table = {};
for (const [newBook, count] of [...books.keys()].flatMap((book) =>
  NEW_ARTICLES.map((size) => [book, size]),
)) {
  let stop;
  const site = await serve((action) => (stop = action));
  const tagwright = commandsFor(scratch());
  await tagwright('watch', 'add', `${site.origin}/feed`, '--corpus', 'news');
  let earlier, seconds;
  for (const day of [0, 1, 2]) {
    const usual = [...books].flatMap(([book, all]) =>
      book === newBook ? [] : spread(all, USUAL_A_DAY, day),
    );
    const articles = [...usual, ...(day === 2 ? spread(books.get(newBook), count, day) : [])];
    publish(
      site,
      articles.map((article) => ({ ...article, date: daysAgo(2 - day) })),
    );
    seconds = await secondsOf(() => tagwright('watch', '--once'));
    if (day !== 1) continue;
    earlier = await tagwright('topics', 'list');
    await tagwright('topics', 'rename', earlier[0].id, 'edited');
    await tagwright('topics', 'approve', earlier[1].id);
  }
  const topics = await tagwright('topics', 'list');
  const ofNewBook = topics[0].files.filter(
    (file) => figures[parseInt(file.split(/[\\/]/).at(-1))].label === newBook,
  );
  table[`${newBook}, ${count}`] = {
    hottest: topics[0].name,
    photos: topics[0].files.length,
    'of the new book': ofNewBook.length,
    'earlier topics kept': `${earlier.filter(({ id }) => topics.some((topic) => topic.id === id)).length} of ${earlier.length}`,
    'third check, s': fixed(seconds),
  };
  stop();
}
console.table(table);
