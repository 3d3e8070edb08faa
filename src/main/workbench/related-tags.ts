import { keywordLevels } from '../../shared/keyword-path.ts';
import { relatedInSets, type RelatedTags } from '../annotation/xu/keyword-graph.ts';
import { readKeywordTable } from '../files/keyword-table.ts';
import { readWordNet } from '../files/wordnet.ts';

/** A provider for Xu's keyword graph: "wordnet", a keyword table, or nothing for "library", which needs none. */
export async function relatedTagsFrom(source = 'library'): Promise<RelatedTags | undefined> {
  if (source === 'library') return undefined;
  if (source === 'wordnet') return readWordNet();
  const { rows } = await readKeywordTable(source);
  return relatedInSets(rows.map(({ keywords }) => keywords.map((path) => keywordLevels(path).at(-1)!)));
}
