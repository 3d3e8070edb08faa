import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_SIDECAR, withFields } from '../../../src/main/metadata/edit-xmp.ts';
import { fieldsFor, reversed, sidecarFieldsFor } from '../../../src/main/metadata/fields-for-keywords.ts';
import { keywordsIn } from '../../../src/main/metadata/keywords-in-fields.ts';
import { outsideEdits } from '../../../src/main/metadata/outside-edits.ts';
import { readXmp } from '../../../src/main/metadata/xmp.ts';
import { bag, sidecar } from '../../support/metadata.ts';

const LONG = 'A keyword that is far longer than the sixty-four bytes that IPTC IIM allows';
const sorted = (...all) => keywordsIn(all).sort();

test.each([
  [
    'no field hides another',
    { subject: ['a'], iptc: ['b'], windows: ['c'], tagsList: ['D/e'], hierarchy: ['F|g'] },
    ['D|e', 'F|g', 'a', 'b', 'c'],
  ],
  [
    'a flat word that is a level is that level',
    { subject: ['Places', 'Oslo', 'sky'], hierarchy: ['Places|Oslo'] },
    ['Places|Oslo', 'sky'],
  ],
  ['a slash in a name stays', { subject: ['AC/DC'], tagsList: ['Music/AC/DC'] }, ['Music|AC/DC']],
  ['a slash in a parent stays', { hierarchy: ['B/W|trees'], tagsList: ['B/W/trees'] }, ['B/W|trees']],
  ['a cut copy is no keyword', { subject: [LONG], iptc: [LONG.slice(0, 64)] }, [LONG]],
  [
    'garbled copies are none',
    { subject: ['Výlet', '東京', 'VÃ½let'], iptc: ['??', 'V?let'] },
    ['Výlet', '東京'],
  ],
  ['another code page is none', { subject: ['Plzeň'], iptc: ['Plzeò'] }, ['Plzeň']],
  ['other words of another script stay', { subject: ['東京'], iptc: ['大阪'] }, ['大阪', '東京']],
  ['a word that differs in one letter stays', { subject: ['Åre'], iptc: ['Öre'] }, ['Åre', 'Öre']],
  ['a joined list is none', { subject: ['a', 'b'], windows: ['a,b'], iptc: ['a, b'] }, ['a', 'b']],
  ['a parted keyword is none', { subject: ['a;b'], windows: ['a', 'b'] }, ['a;b']],
  [
    'housekeeping is none',
    { hierarchy: ['darktable|format|jpg', 'sky'], subject: ['darktable', 'format', 'jpg', 'sky'] },
    ['sky'],
  ],
])('%s', (_, fields, keywords) => {
  expect(sorted(fields)).toEqual(keywords);
});

const name = fc.constantFrom(
  '007',
  '1.10',
  'AC/DC',
  'R&D',
  'Washington, D.C.',
  '東京',
  'a;b',
  'a',
  'b',
  'Oslo',
  '<i>"x"',
  'two\nlines',
  'é',
  LONG,
);
const keywords = fc.uniqueArray(
  fc.array(name, { minLength: 1, maxLength: 3 }).map((levels) => levels.join('|')),
  { maxLength: 6 },
);
const present = fc.subarray([
  'subject',
  'hierarchy',
  'catalogSets',
  'tagsList',
  'lastKeyword',
  'categories',
  'iptc',
  'windows',
]);
const fileWith = (list, names) => {
  const all = fieldsFor(list, { fields: Object.fromEntries(names.map((field) => [field, ['old']])) });
  return Object.fromEntries(Object.entries(all).filter(([field]) => names.includes(field)));
};

test('whatever a file had, it reads as the keywords that were written', async () => {
  await fc.assert(
    fc.property(keywords, keywords, present, (old, wanted, names) => {
      expect(sorted(fieldsFor(wanted, { fields: fileWith(old, names) }))).toEqual(wanted.toSorted());
    }),
    { numRuns: 2000 },
  );
});

test('a sidecar outweighs whatever the untouched original has', async () => {
  await fc.assert(
    fc.property(keywords, keywords, present, (old, wanted, names) => {
      const original = fileWith(old, names);
      const xml = withFields(EMPTY_SIDECAR, sidecarFieldsFor(wanted, {}, original));
      expect(sorted(readXmp(xml).fields, original)).toEqual(wanted.toSorted());
    }),
    { numRuns: 2000 },
  );
});

test('a change that is reversed leaves the fields, and a new sidecar, as they were', async () => {
  await fc.assert(
    fc.property(keywords, keywords, present, (old, wanted, names) => {
      const before = fileWith(old, names);
      const after = fieldsFor(wanted, { fields: before });
      expect(reversed(before, after, { fields: after })).toEqual(before);
      expect(withFields(withFields(EMPTY_SIDECAR, fieldsFor(wanted, { fields: {} })), {})).toBe(
        EMPTY_SIDECAR,
      );
    }),
    { numRuns: 500 },
  );
});

test('editing a sidecar leaves every other byte', () => {
  const others =
    '<odd:history><rdf:Seq/></odd:history><!-- note --><odd:nested><rdf:Description><dc:subject>inner</dc:subject></rdf:Description></odd:nested>';
  const xml = sidecar(`${bag('dc:subject', ['old'])}${others}`, 'xmp:Rating="4"');
  const edited = withFields(xml, { subject: ['new'] });
  expect(readXmp(edited).fields).toEqual({ subject: ['new'] });
  expect(edited.replace(/<dc:subject>\s*<rdf:Bag>.*?<\/dc:subject>/s, '')).toBe(
    xml.replace(bag('dc:subject', ['old']), ''),
  );
});

test.each([
  ['an attribute', sidecar('', 'dc:subject="old"')],
  ['plain text', sidecar('<dc:subject>old</dc:subject>')],
  [
    'another prefix',
    sidecar(bag('d:subject', ['old']).replace('>', ' xmlns:d="http://purl.org/dc/elements/1.1/">')),
  ],
  ['two properties', sidecar(bag('dc:subject', ['old']) + bag('dc:subject', []))],
])('keywords given as %s are read and replaced', (_, xml) => {
  expect(readXmp(xml).fields).toEqual({ subject: ['old'] });
  expect(readXmp(withFields(xml, { subject: ['new'], hierarchy: ['new'] })).fields).toEqual({
    subject: ['new'],
    hierarchy: ['new'],
  });
});

test.each([
  ['cut short', sidecar('').slice(0, -30)],
  ['not XMP', '<html></html>'],
  ['nested without end', sidecar('<odd:a>'.repeat(100_000))],
  [
    'an entity bomb',
    `<!DOCTYPE x [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>${sidecar('<odd:a>&b;</odd:a>').replace(/^<\?.*/, '')}`,
  ],
])('a sidecar that is %s is refused', (_, xml) => {
  expect(() => readXmp(xml)).toThrow(/./);
});

test.each([
  [
    'one field drops a keyword',
    { s: { subject: ['a', 'b'], hierarchy: ['a', 'b'] } },
    { s: { subject: ['a'], hierarchy: ['a', 'b'] } },
    [],
    ['b'],
  ],
  [
    'one file drops it',
    { s: { subject: ['a', 'b'] }, inside: { subject: ['a', 'b'] } },
    { s: { subject: ['a', 'b'] }, inside: { subject: ['a'] } },
    [],
    ['b'],
  ],
  [
    'a sidecar is gone',
    { s: { subject: ['a'], removed: ['b'] }, inside: { subject: ['b'] } },
    { inside: { subject: ['b'] } },
    [],
    [],
  ],
  [
    'our list of removals is dropped',
    { s: { subject: ['a'], removed: ['b'] }, inside: { subject: ['a', 'b'] } },
    { s: { subject: ['a'] }, inside: { subject: ['a', 'b'] } },
    [],
    [],
  ],
  [
    'the only keyword is dropped',
    { s: { subject: ['a'] }, inside: { subject: ['a'] } },
    { s: { subject: ['a'] }, inside: {} },
    [],
    ['a'],
  ],
  [
    'the original gains what was once removed',
    { s: { removed: ['b'] } },
    { s: { removed: ['b'] }, inside: { subject: ['b'] } },
    ['b'],
    [],
  ],
  [
    'the original gains what a lost sidecar had',
    { s: { subject: ['b'] } },
    { inside: { subject: ['b'] } },
    ['b'],
    [],
  ],
  [
    'the IPTC block is dropped',
    { inside: { subject: ['a'], iptc: ['a'] } },
    { inside: { subject: ['a'] } },
    [],
    [],
  ],
  [
    'a removed one is given again',
    { s: { removed: ['b'] }, inside: { subject: ['b'] } },
    { s: { subject: ['b'], removed: ['b'] }, inside: { subject: ['b'] } },
    ['b'],
    [],
  ],
])('outside edits: %s', (_, before, now, added, removed) => {
  expect(outsideEdits(before, now)).toEqual({ added, removed });
});
