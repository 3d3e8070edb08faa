import { toBytes, type DescriptorName, type Descriptors } from '../../descriptors/descriptors.ts';
import { labHistogram } from '../../descriptors/lab-histogram.ts';
import type { Pixels } from '../../descriptors/plane.ts';
import { regionDescriptors, REGIONS_INPUT_SIDE } from '../../descriptors/regions.ts';
import { withoutMount, withoutTone } from '../../descriptors/scans.ts';
import { siftDescriptors } from '../../descriptors/sift.ts';
import { waveletTexture } from '../../descriptors/wavelets.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { inputSize, standardise, type Embed, type Size } from '../model/dinov2.ts';
import { decode, fromPixels } from './decode.ts';
import type { Tasks } from './protocol.ts';

/** Small enough that an 8-megapixel JPEG loads at an eighth of its size. */
export const DECODED_SIDE = 360;
const SIFT_AREA = 256 * 192;
const square = (side: number) => ({ width: side, height: side });

function withArea({ width, height }: Size, area: number): Size {
  const scale = Math.sqrt(area / (width * height));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

/** Everything comes from one reduced decode. */
export async function describe(
  { file, names, thumbnailFile }: Tasks['describe']['input'],
  embed: Embed | undefined,
): Promise<Tasks['describe']['output']> {
  const { size, reduced } = await decode(file, DECODED_SIDE);
  const box = withoutMount(reduced);
  async function at(wanted: Size): Promise<Pixels> {
    const resized = fromPixels(reduced)
      .extract(box)
      .resize({ ...wanted, fit: 'fill', kernel: 'cubic' });
    return { data: withoutTone(await resized.raw().toBuffer()), ...wanted };
  }

  const makers: { [Name in DescriptorName]: () => Promise<Descriptors[Name]> } = {
    model: () => at(inputSize(box)).then((pixels) => embed!(standardise(pixels.data), pixels)),
    colour: () => at(square(64)).then(labHistogram),
    wavelets: () => at(square(128)).then(waveletTexture),
    sift: () => at(withArea(box, SIFT_AREA)).then(siftDescriptors),
    regions: () => at(square(REGIONS_INPUT_SIDE)).then(regionDescriptors),
  };
  const descriptors: Tasks['describe']['output']['descriptors'] = [];
  for (const name of names)
    descriptors.push([name, Buffer.from(toBytes(await makers[name]())).toString('base64')]);

  if (thumbnailFile) {
    const thumbnail = await fromPixels(reduced).jpeg({ quality: 82, optimiseCoding: false }).toBuffer();
    await writeAtomically(thumbnailFile, thumbnail, { flush: false });
  }
  return { ...size, descriptors };
}
