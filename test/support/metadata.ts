import { execFileSync, spawnSync } from 'node:child_process';
import { exiftoolPath } from 'exiftool-vendored';

const EXIFTOOL = await exiftoolPath();
const EXIV2 = process.env.EXIV2 ?? 'exiv2';
export const hasExiv2 = spawnSync(EXIV2, ['--version']).status === 0;

/** Changes a file as another program would. */
export function editOutside(file, ...args) {
  execFileSync(EXIFTOOL, ['-q', '-overwrite_original', ...args, file]);
  return file;
}

/** Every tag that ExifTool sees, by group and name, with lists always as arrays. */
export function tagsOf(file) {
  const args = [
    '-json',
    '-G1',
    '-a',
    '-api',
    'StructFormat=JSONQ',
    '-sep',
    '\u001f',
    '--System:all',
    '--Composite:all',
    file,
  ];
  const [tags] = JSON.parse(execFileSync(EXIFTOOL, args));
  return Object.fromEntries(
    Object.entries(tags).map(([name, value]) => [name, String(value).split('\u001f')]),
  );
}

export const exiv2 = (file, key) =>
  execFileSync(EXIV2, ['-q', '-K', key, '-Pt', file], { encoding: 'utf8' }).trim();

export const bag = (name, values) =>
  `<${name}><rdf:Bag>${values.map((value) => `<rdf:li>${value}</rdf:li>`).join('')}</rdf:Bag></${name}>`;

export const sidecar = (body, attributes = '') => `<?xml version="1.0" encoding="UTF-8"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
 <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
   xmlns:lr="http://ns.adobe.com/lightroom/1.0/" xmlns:digiKam="http://www.digikam.org/ns/1.0/" xmlns:odd="urn:example:odd/" ${attributes}>
   ${body}
  </rdf:Description>
 </rdf:RDF>
</x:xmpmeta>
`;

/** A TIFF as cameras lay out a RAW file: a preview in the first directory, and sensor data in one under it. */
export function rawFile(preview, { width = 6000, height = 4000, orientation = 1 } = {}) {
  const SHORT = 3;
  const LONG = 4;
  const SUB_DIRECTORY = 100;
  const PREVIEW = 200;
  const bytes = Buffer.alloc(PREVIEW);
  function directory(at, entries) {
    bytes.writeUInt16LE(entries.length, at);
    entries.forEach(([tag, type, value], i) => {
      bytes.writeUInt16LE(tag, at + 2 + 12 * i);
      bytes.writeUInt16LE(type, at + 4 + 12 * i);
      bytes.writeUInt32LE(1, at + 6 + 12 * i);
      bytes.writeUInt32LE(value, at + 10 + 12 * i);
    });
  }
  bytes.write('II*\0\x08', 'latin1');
  const pointers = preview
    ? [
        [0x201, LONG, PREVIEW],
        [0x202, LONG, preview.length],
      ]
    : [];
  directory(8, [[0xfe, LONG, 1], [0x112, SHORT, orientation], [0x14a, LONG, SUB_DIRECTORY], ...pointers]);
  directory(SUB_DIRECTORY, [
    [0xfe, LONG, 0],
    [0x100, LONG, width],
    [0x101, LONG, height],
    [0x106, SHORT, 32803],
  ]);
  return Buffer.concat([bytes, preview ?? Buffer.alloc(0)]);
}
