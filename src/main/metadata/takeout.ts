// Google Takeout leaves what was typed in Google Photos in a JSON file beside each picture.
import { z } from 'zod';
import { readText } from '../files/read-text.ts';
import { realCaption } from './blocks.ts';
import { firstCaptions, type Metadata } from './fields.ts';

const MOST_BYTES = 1e6;

const TAKEOUT = z.object({
  description: z.string().optional(),
  photoTakenTime: z.object({ timestamp: z.coerce.number().min(-1e10).max(1e10) }),
  people: z.array(z.object({ name: z.string() })).default([]),
});

/** The picture's own texts go first: its date is local time, and Takeout's is UTC. Another program's JSON adds nothing. */
export async function withTakeout(own: Metadata, file: string): Promise<Metadata> {
  const { data } = TAKEOUT.safeParse(
    await readText(file, MOST_BYTES)
      .then(JSON.parse)
      .catch(() => undefined),
  );
  if (!data) return own;
  const { timestamp } = data.photoTakenTime;
  const date = timestamp ? new Date(1000 * timestamp).toISOString().replace('.000', '') : undefined;
  return {
    ...own,
    ...firstCaptions([own, { caption: realCaption(data.description), date }]),
    people: [...(own.people ?? []), ...data.people.map(({ name }) => name)],
  };
}
