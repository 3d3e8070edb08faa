import { bytesOf, ExifTool, SENSOR_DATA } from '../../metadata/exiftool.ts';
import { openTiff } from './open-tiff.ts';
import { openWithSharp, upright, type Opened } from './opened.ts';

/** Its processes end with this worker, whose pipes they read. */
export const exifTool = new ExifTool();

const areaOf = ({ size }: Opened) => size.width * size.height;

/** The largest preview that is whole. A file that was cut short may still have its smaller ones. */
async function largestPreview(tags: Record<string, string | undefined>): Promise<Buffer | undefined> {
  const previews = Object.values(tags).flatMap((value) =>
    value?.startsWith('base64:') ? [bytesOf(value)] : [],
  );
  const opened = await Promise.all(
    previews.map((bytes) =>
      openWithSharp(bytes).then(
        (one) => [{ ...one, bytes }],
        () => [],
      ),
    ),
  );
  for (const { image, bytes } of opened.flat().sort((a, b) => areaOf(b) - areaOf(a))) {
    if (
      await image
        .resize(8)
        .raw()
        .toBuffer()
        .catch(() => undefined)
    )
      return bytes;
  }
  return undefined;
}

/** A RAW file is seen by its largest preview. Its first page, which sharp would silently give, is a tiny one. */
export async function openRawOrTiff(file: string): Promise<Opened> {
  const wanted = [
    'FileType',
    'Composite:ImageSize',
    'Orientation',
    'PhotometricInterpretation',
    'Preview:all',
    'JpgFromRaw',
  ];
  const tags = await exifTool
    .read(
      file,
      wanted.map((tag) => `-${tag}`),
    )
    .catch((): Record<string, undefined> => ({}));
  const [width = 0, height = 0] = tags.ImageSize?.split(' ').map(Number) ?? [];
  const isRaw = SENSOR_DATA.includes(tags.PhotometricInterpretation ?? '');
  if (!isRaw && /^B?TI?FF?$/.test(tags.FileType ?? 'TIFF')) return openTiff(file, exifTool);

  // ExifTool names some types by their extension, so this may be an ordinary TIFF after all.
  const firstPage = isRaw ? undefined : await openWithSharp(file).catch(() => undefined);
  const preview = await largestPreview(tags);
  if (firstPage && !preview && areaOf(firstPage) >= width * height) return firstPage;
  if (!preview) throw new Error(width ? 'It is a RAW file with no preview in it' : 'It is not a picture');
  const { image, size } = await openWithSharp(preview, { autoOrient: false });
  return upright(
    { image, size: width > 0 && height > 0 ? { width, height } : size },
    Number(tags.Orientation),
  );
}
