import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Work } from '../../../shared/work.ts';
import { RELATED_COUNT, type RelatedTags } from '../../annotation/xu/keyword-graph.ts';
import { cacheFolder } from '../../files/user-folders.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { flickrRelated } from '../../web/sources/flickr.ts';
import { withWeb } from './open-web.ts';

const KEPT_FOR_MS = 30 * 86_400_000;

const squashed = (tag: string) => tag.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Flickr's related tags of the keywords, and of those tags, which is all that Eq. 8 asks for. They are cached for a month. */
export async function flickrGraph(keywords: string[], work: Work): Promise<RelatedTags> {
  const file = join(cacheFolder(), 'flickr-related-tags.json');
  const stored = await readFile(file, 'utf8')
    .then((json) => JSON.parse(json) as [string, { at: number; tags: string[] }][])
    .catch(() => []);
  const known = new Map(stored.filter(([, { at }]) => at > Date.now() - KEPT_FOR_MS));
  const spellings = new Map(keywords.map((keyword) => [squashed(keyword), keyword.toLowerCase()]));

  await withWeb({}, work, async (web) => {
    async function learn(tags: string[]): Promise<void> {
      const lacking = [...new Set(tags)].filter((tag) => tag && !known.has(tag));
      for (const [done, tag] of lacking.entries()) {
        work.report({ stage: 'Asking Flickr for related tags', done, total: lacking.length });
        known.set(tag, { at: Date.now(), tags: (await flickrRelated(web, tag)).slice(0, RELATED_COUNT) });
      }
    }
    try {
      await learn([...spellings.keys()]);
      await learn([...spellings.keys()].flatMap((tag) => known.get(tag)?.tags ?? []));
    } finally {
      await writeAtomically(file, JSON.stringify([...known]));
    }
  });
  return (tag) => known.get(squashed(tag))?.tags.map((other) => spellings.get(other) ?? other) ?? [];
}
