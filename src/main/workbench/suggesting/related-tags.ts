import { leafOf } from '../../../shared/keyword-path.ts';
import { unattended } from '../../../shared/work.ts';
import { Vocabulary, type VocabularyEntry } from '../../annotation/vocabulary.ts';
import { relatedInSets, type RelatedTags } from '../../annotation/xu/keyword-graph.ts';
import { readKeywordTable } from '../../files/tables/keyword-table.ts';
import { readWordNet } from '../../files/wordnet.ts';

/** A provider for Xu's keyword graph: "wordnet", "flickr", a keyword table, or nothing for "library", which needs none. */
export async function relatedTagsFrom(
  source = 'library',
  keywords: VocabularyEntry[] = [],
  work = unattended(),
): Promise<RelatedTags | undefined> {
  if (source === 'library') return undefined;
  if (source === 'wordnet') return readWordNet();
  // People's names do not leave the machine.
  if (source === 'flickr') {
    const vocabulary = new Vocabulary(keywords);
    const { flickrGraph } = await import('../sources/flickr-graph.ts');
    return flickrGraph(
      keywords.filter(({ kind }) => kind !== 'people').map(({ id }) => vocabulary.wordingOf(id)),
      work,
    );
  }
  const { rows } = await readKeywordTable(source);
  return relatedInSets(rows.map((row) => row.keywords.map(leafOf)));
}
