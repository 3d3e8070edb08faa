import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import type { Appearance, Skipped } from '../../shared/domain.ts';
import { tidyKeywords } from '../../shared/keyword-path.ts';
import { reasonOf, UserError } from '../../shared/user-error.ts';
import { readText } from './read-text.ts';

export interface CorpusLine {
  file: string;
  appearance: Appearance;
  keywords: string[];
  label?: string;
}

const MOST_LINE_CHARACTERS = 2e6;

const written = z.union([z.string(), z.number()], 'must be text').transform(String);
const text = written.nullish().transform((value) => value?.trim() || undefined);

const Line = z.object(
  {
    image: z.string('must name a picture').trim().min(1, 'must name a picture'),
    title: text,
    heading: text,
    caption: text,
    alt: text,
    text,
    url: text,
    page: text,
    author: text,
    licence: text,
    query: text,
    label: text.catch(undefined),
    date: text,
    rank: z.coerce.number().int().nullish().catch(undefined),
    keywords: z
      .union([z.array(written), written.transform((list) => list.split(';'))], 'must be a list of texts')
      .nullish(),
  },
  'It is not a JSON object',
);

function parseLine(json: string, folder: string, forScoring: boolean): CorpusLine {
  if (json.length > MOST_LINE_CHARACTERS) throw new Error('It is longer than two million characters');
  let value: unknown = JSON.parse(json);
  if (typeof value === 'object' && value && !Array.isArray(value)) {
    value = Object.fromEntries(
      Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]),
    );
  }
  const { data, error } = Line.safeParse(value);
  if (error) {
    const { path, message } = error.issues[0]!;
    throw new Error(path.length > 0 ? `"${String(path[0])}" ${message}` : message);
  }
  const { image, url, rank, label, keywords: listed, ...rest } = data;
  const keywords = tidyKeywords(listed ?? []);
  return {
    file: resolve(folder, image.replaceAll('\\', '/')),
    appearance: { ...rest, address: url, rank: rank ?? undefined, tags: keywords.join('\n') || undefined },
    keywords,
    ...(forScoring && { label }),
  };
}

/** Reads a `.jsonl` corpus: a picture and its texts on each line. Labels are read only for scoring. */
export async function readCorpusFile(
  file: string,
  { forScoring = false } = {},
): Promise<{ lines: CorpusLine[]; skipped: Skipped[] }> {
  const lines: CorpusLine[] = [];
  const skipped: Skipped[] = [];
  for (const [index, json] of (await readText(file)).split(/\r\n|\n|\r/).entries()) {
    try {
      if (json.trim()) lines.push(parseLine(json, dirname(file), forScoring));
    } catch (error) {
      const reason = error instanceof SyntaxError ? `It is not JSON (${error.message})` : reasonOf(error);
      skipped.push({ file, reason: `Line ${index + 1}: ${reason}` });
    }
  }
  if (lines.length === 0 && skipped[0]) {
    throw new UserError(`Cannot use ${file}, which needs one JSON object a line. ${skipped[0].reason}.`);
  }
  return { lines, skipped };
}

/** By file. */
export async function readLabels(file: string): Promise<Map<string, string | undefined>> {
  const { lines } = await readCorpusFile(resolve(file), { forScoring: true });
  return new Map(lines.map((line) => [line.file, line.label]));
}
