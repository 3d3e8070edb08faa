import type { SharpOptions } from 'sharp';
import type { ExifTool } from '../../metadata/exiftool.ts';
import { openWithSharp, type Opened } from './opened.ts';

/** The bits of SubfileType that mark a reduced copy and a transparency mask. */
const NOT_THE_PICTURE = 0b101;
/** The values of ExtraSamples that mean transparency. */
const ALPHA = ['1', '2'];

/** The first frame that is the picture itself, and its name in ExifTool. */
function mainFrame(tags: Record<string, string | undefined>, pages: number, subifds: number) {
  const frames: [name: string, SharpOptions][] = [
    ...Array.from({ length: pages }, (_, page): [string, SharpOptions] => [`IFD${page}`, { page }]),
    ...Array.from({ length: subifds }, (_, subifd): [string, SharpOptions] => [
      `SubIFD${subifd || ''}`,
      { tiff: { subifd } },
    ]),
  ];
  return (
    frames.find(([name]) => (Number(tags[`${name}:SubfileType`] ?? 0) & NOT_THE_PICTURE) === 0) ?? frames[0]!
  );
}

/** Scanners may put a thumbnail first, and add a channel of infrared or a mask, which sharp would take for transparency. */
export async function openTiff(file: string, exifTool: ExifTool): Promise<Opened> {
  const first = await openWithSharp(file);
  const { pages = 1, subifds = 0, hasAlpha } = await first.image.metadata();
  if (pages + subifds === 1 && !hasAlpha) return first;
  const tags = await exifTool
    .read(file, ['-a', '-G1', '-SubfileType', '-ExtraSamples'])
    .catch((): Record<string, undefined> => ({}));
  const [name, frame] = mainFrame(tags, pages, subifds);
  const { image, size } = await openWithSharp(file, frame);
  const { space, depth, hasAlpha: hasExtra } = await image.metadata();
  // Lab of eight bits is packed into four bands, which must be unpacked before anything else is done.
  if (space === 'lab' && depth === 'uchar') return { image: image.pipelineColourspace('srgb'), size };
  if (!hasExtra || ALPHA.includes(tags[`${name}:ExtraSamples`] ?? '')) return { image, size };
  // A resize weighs the colours by that channel, so it has to go in a pass of its own.
  const opaque = await image.removeAlpha().jpeg({ quality: 95, optimiseCoding: false }).toBuffer();
  return { image: (await openWithSharp(opaque)).image, size };
}
