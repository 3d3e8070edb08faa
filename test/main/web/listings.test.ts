import { expect, test } from 'vitest';
import { readManifest } from '../../../src/main/web/iiif/presentation.ts';
import { readJsonFeed } from '../../../src/main/web/json-feed.ts';
import { SOURCES } from '../../../src/main/web/sources/index.ts';
import { range } from '../../support/files.ts';
import { clientFor, site } from '../../support/web.ts';

const AT = 'https://example.org';
const json = (value) => ({ headers: { 'content-type': 'application/ld+json' }, body: JSON.stringify(value) });
const canvas = (body, rest) => ({
  type: 'Canvas',
  items: [{ type: 'AnnotationPage', items: [{ type: 'Annotation', motivation: 'painting', body }] }],
  ...rest,
});
const image = (name, rest) => ({ type: 'Image', id: `${AT}/${name}.jpg`, ...rest });
const manifest = (...names) => ({ type: 'Manifest', items: names.map((name) => canvas(image(name))) });

/** Reads an address as a corpus that has seen these keys would. No picture is fetched. */
async function read(server, path, seen = new Set()) {
  const [failures, remembered] = [[], []];
  const articles = await Array.fromAsync(
    SOURCES.address(server.origin + path, {
      web: clientFor(server),
      language: 'en',
      seen: (key) => (seen.has(key) ? {} : undefined),
      remember: (address) => remembered.push(address),
      failed: (_address, error) => failures.push(error.message),
    }),
  );
  for (const { key, error } of articles) if (!error) seen.add(key);
  const names = articles.flatMap(({ hits }) =>
    hits.map(({ addresses }) => /(\w+)\.jpg$/.exec(addresses[0])[1]),
  );
  return { names, failures, remembered };
}

test("IIIF 3: labels are in the wanted language, and a canvas's own date and rights come first", () => {
  const hits = readManifest(
    {
      type: 'Manifest',
      label: { en: ['Harbour album'], 'de-AT': ['Hafenalbum'] },
      summary: { none: ['<p>Views of the <b>quay</b><script>bad()</script></p>'] },
      metadata: [
        { label: { fr: ['Date'] }, value: { none: ['ca. 1920'] } },
        { label: { en: ['Photographer'] }, value: { none: ['Ada'] } },
        { label: { en: ['Subjects'] }, value: { de: ['Häfen', 'Boote'], en: ['Harbours'] } },
      ],
      rights: 'http://rightsstatements.org/vocab/NoC-US/1.0/',
      requiredStatement: { label: { en: ['Attribution'] }, value: { en: ['Town Library'] } },
      homepage: [{ id: `${AT}/album` }],
      items: [
        canvas(image('a'), { label: { none: ['p. 1'] } }),
        null,
        canvas({ type: 'Video', id: `${AT}/film.mp4` }),
        canvas(image('note'), { items: [{ items: [{ motivation: 'commenting', body: image('note') }] }] }),
        canvas(
          { type: 'Choice', items: [image('b'), image('x-ray')] },
          {
            label: { en: ['1 < 2 cranes'] },
            navDate: '1931-05-02T00:00:00Z',
            rights: 'http://creativecommons.org/licenses/by/4.0/',
          },
        ),
      ],
    },
    `${AT}/manifest`,
    'de',
  );
  expect(hits).toEqual([
    {
      addresses: [`${AT}/a.jpg`],
      page: `${AT}/album`,
      title: 'Hafenalbum',
      text: 'Views of the quay',
      date: 'ca. 1920',
      tags: 'Häfen\nBoote',
      author: 'Ada · Town Library',
      licence: 'No Copyright - United States',
    },
    {
      ...hits[0],
      addresses: [`${AT}/b.jpg`],
      caption: '1 < 2 cranes',
      date: '1931-05-02T00:00:00.000Z',
      licence: 'CC BY 4.0',
    },
  ]);
});

test('IIIF 2: the first sequence is read, with tagged values, the attribution and the default of a choice', () => {
  const picture = (name) => ({ '@id': `${AT}/${name}.jpg`, '@type': 'dctypes:Image' });
  const painted = (label, resource) => ({ label, images: [{ motivation: 'sc:painting', resource }] });
  const hits = readManifest(
    {
      '@type': 'sc:Manifest',
      label: [
        { '@value': 'Grues', '@language': 'fr' },
        { '@value': 'Cranes', '@language': 'en-GB' },
      ],
      description: 'At work',
      attribution: 'Town Museum',
      license: ['https://creativecommons.org/publicdomain/mark/1.0/'],
      related: `${AT}/cranes`,
      sequences: [
        {
          canvases: [
            painted('f. 1r', picture('a')),
            painted('Стрела', { '@type': 'oa:Choice', default: picture('b'), item: [picture('c')] }),
          ],
        },
        { canvases: [painted('Again', picture('d'))] },
      ],
    },
    `${AT}/manifest`,
    'en',
  );
  const shared = {
    title: 'Cranes',
    text: 'At work',
    author: 'Town Museum',
    licence: 'Public Domain Mark',
    page: `${AT}/cranes`,
  };
  expect(hits).toEqual([
    { ...shared, addresses: [`${AT}/a.jpg`] },
    { ...shared, addresses: [`${AT}/b.jpg`], caption: 'Стрела' },
  ]);
});

const third = { id: `${AT}/s`, type: 'ImageService3', profile: 'level1' };
const second = { '@id': `${AT}/s/`, profile: 'http://iiif.io/api/image/2/level2.json' };
const sizes = [400, 1200, 5000].map((width) => ({ width, height: width / 2 }));

test.each([
  [
    image('a', { width: 6000, service: [{ id: `${AT}/login`, type: 'AuthCookieService1' }, third] }),
    's/full/1600,/0/default.jpg a.jpg s/full/max/0/default.jpg',
  ],
  [image('a', { width: 900, service: second }), 's/full/full/0/default.jpg a.jpg'],
  [
    image('a', { width: 1200, service: [{ ...third, maxWidth: 800 }] }),
    's/full/800,/0/default.jpg a.jpg s/full/max/0/default.jpg',
  ],
  [
    image('a', { service: [{ ...third, profile: 'level0', sizes }] }),
    's/full/1200,600/0/default.jpg a.jpg s/full/max/0/default.jpg',
  ],
  [image('a', { service: [{ ...third, profile: 'level0' }] }), 'a.jpg s/full/max/0/default.jpg'],
  [
    image('a', {
      width: 900,
      service: { '@id': `${AT}/s`, '@context': 'http://iiif.io/api/image/1/context.json' },
    }),
    's/full/full/0/native.jpg a.jpg',
  ],
  [
    {
      type: 'SpecificResource',
      source: image('a', { service: [third] }),
      selector: { type: 'ImageApiSelector', region: '9,9,500,400' },
    },
    's/9,9,500,400/max/0/default.jpg a.jpg',
  ],
])('IIIF: an image service is asked only for what it offers (%#)', (body, paths) => {
  const [{ addresses }] = readManifest({ items: [canvas(body)] }, AT, 'en');
  expect(addresses.join(' ').replaceAll(`${AT}/`, '')).toBe(paths);
});

test('a IIIF collection is followed through its parts and pages, past a circle and a bad member, and only for what is new', async () => {
  const link = (id, type = 'Manifest') => ({ id, type });
  const server = await site({
    '/top': json({
      type: 'Collection',
      items: [
        link('/one'),
        link('/gone'),
        link('/top', 'Collection'),
        { ...link('/inline', 'Collection'), items: [link('/two')] },
        link('/old', 'Collection'),
      ],
    }),
    '/old': json({ '@type': 'sc:Collection', first: '/old-1' }),
    '/old-1': json({ '@type': 'sc:Collection', manifests: [{ '@id': '/one' }], next: { '@id': '/old-2' } }),
    '/old-2': json({
      '@type': 'sc:Collection',
      members: [{ '@id': '/three', '@type': 'sc:Manifest' }],
      manifests: [{ '@id': '/fallback' }],
    }),
    '/one': json(manifest('a')),
    '/two': json(manifest('b', 'c')),
    '/three': json(manifest('d')),
  });
  const seen = new Set();
  expect(await read(server, '/top', seen)).toEqual({
    names: ['a', 'b', 'c', 'd'],
    failures: [expect.stringMatching(/404/)],
    remembered: [],
  });
  server.routes['/gone'] = json(manifest('e'));
  expect((await read(server, '/top', seen)).names).toEqual(['e']);
  server.requests.length = 0;
  await read(server, '/top', seen);
  expect(server.paths()).toEqual(['/top', '/old', '/old-1', '/old-2']);
});

test('a long manifest is read 2,000 pictures at a time', async () => {
  const server = await site({ '/long': json(manifest(...range(2001))) });
  const seen = new Set();
  const { names, failures } = await read(server, '/long', seen);
  expect([names.length, failures, (await read(server, '/long', seen)).names]).toEqual([
    2000,
    ['Only 2000 new items are read at a time.'],
    ['2000'],
  ]);
});

test('JSON Feed: only content_html is HTML, authors are inherited, and an item needs an id', () => {
  const { items, withoutId } = readJsonFeed(
    {
      author: { name: 'Ada' },
      items: [
        {
          id: 7,
          url: '/7?utm_source=feed',
          title: 'A <b> tag',
          image: '/a.jpg',
          banner_image: '/b.jpg',
          content_html: '<figure><img src=/a.jpg><figcaption>A heron</figcaption></figure>',
          date_published: '2025-05-06T02:00:00+02:00',
          tags: ['birds', 'marsh'],
        },
        {
          id: 'x',
          authors: [{ name: 'Bo' }, { name: 'Cy' }],
          content_text: '<i> stays',
          attachments: [
            { url: '/c.webp', mime_type: 'image/webp', title: 'A jib' },
            { url: '/c.jpg', title: 'A jib' },
            { url: '/d.mp3', mime_type: 'audio/mpeg' },
          ],
        },
        { id: ' ', image: '/e.jpg' },
      ],
    },
    `${AT}/feed.json`,
  );
  const first = {
    page: `${AT}/7`,
    title: 'A <b> tag',
    author: 'Ada',
    date: '2025-05-06T00:00:00.000Z',
    tags: 'birds\nmarsh',
  };
  expect([items.flatMap(({ hits }) => hits), withoutId]).toMatchObject([
    [
      { ...first, addresses: [`${AT}/a.jpg`], caption: 'A heron' },
      { ...first, addresses: [`${AT}/b.jpg`] },
      { addresses: [`${AT}/c.webp`, `${AT}/c.jpg`], caption: 'A jib', author: 'Bo, Cy', text: '<i> stays' },
    ],
    1,
  ]);
});

test('JSON is known by its content, and other JSON is refused with the reason', async () => {
  const feed = { version: 'https://jsonfeed.org/version/1', items: [{ id: '1', image: '/a.jpg' }] };
  const server = await site({
    '/feed': { headers: { 'content-type': 'text/plain' }, body: `\uFEFF${JSON.stringify(feed)}` },
    '/cut': JSON.stringify(feed).slice(0, -9),
    '/other': json({ protocol: 'http://iiif.io/api/image' }),
    '/empty': json(manifest()),
  });
  expect((await read(server, '/feed')).names).toEqual(['a']);
  expect((await read(server, '/empty')).failures).toEqual(['This IIIF manifest has no picture.']);
  await expect(read(server, '/cut')).rejects.toThrow('malformed or cut short');
  await expect(read(server, '/other')).rejects.toThrow('not a JSON Feed');
});
