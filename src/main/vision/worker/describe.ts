import { toBytes } from '../../descriptors/descriptor.ts';
import type { Pixels, Size } from '../../descriptors/plane.ts';
import { withoutMount, withoutTone } from '../../descriptors/scans.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { DESCRIPTORS } from '../../spaces/spaces.ts';
import { decode, fromPixels } from './decode.ts';
import type { Tasks } from './protocol.ts';

/** Small enough that an 8-megapixel JPEG loads at an eighth of its size. */
export const DECODED_SIDE = 360;

/** Everything comes from one reduced decode. */
export async function describe({
  file,
  kinds,
  thumbnailFile,
}: Tasks['describe']['input']): Promise<Tasks['describe']['output']> {
  const { size, reduced } = await decode(file, DECODED_SIDE);
  const box = withoutMount(reduced);
  async function colouredAt(wanted: Size): Promise<Pixels> {
    const resized = fromPixels(reduced)
      .extract(box)
      .resize({ ...wanted, fit: 'fill', kernel: 'cubic' });
    return { data: await resized.raw().toBuffer(), ...wanted };
  }
  const neutralAt = async (wanted: Size) => ({
    data: withoutTone((await colouredAt(wanted)).data),
    ...wanted,
  });

  const descriptors: Tasks['describe']['output']['descriptors'] = [];
  for (const kind of kinds) {
    const values = await DESCRIPTORS.get(kind)!.describe({ size: box, neutralAt, colouredAt });
    descriptors.push([kind, Buffer.from(toBytes(values)).toString('base64')]);
  }

  if (thumbnailFile) {
    const thumbnail = await fromPixels(reduced).jpeg({ quality: 82, optimiseCoding: false }).toBuffer();
    await writeAtomically(thumbnailFile, thumbnail, { flush: false });
  }
  return { ...size, descriptors };
}
