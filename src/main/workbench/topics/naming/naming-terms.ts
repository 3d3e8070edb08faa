import { withoutSense } from '../../../../shared/keyword-path.ts';
import type { Work } from '../../../../shared/work.ts';
import { lessMean } from '../../../annotation/names/names.ts';
import { phraseFor } from '../../../annotation/names/phrases.ts';
import { comparableName } from '../../../annotation/vocabulary.ts';
import type { Terms } from '../../../discovery/naming/rank-names.ts';
import { stackRows } from '../../../maths/rows.ts';
import { WORD_SPACE, SENTENCE_SPACE } from '../../../spaces/spaces.ts';
import { generalNames } from '../../words/general-words.ts';
import type { Workbench } from '../../workbench.ts';

/** The library's own terms, and then Tagwright's. A term that the library has is offered by its path.
 * Texts tell what a picture is about, which is a better name than what kind of picture it is. */
export async function namingTerms(
  workbench: Workbench,
  { withTexts }: { withTexts: boolean },
  work: Work,
): Promise<Terms> {
  const { meanings, vision } = workbench;
  const { phrases, general } = meanings;
  const names = meanings.names!;
  await names.allowedAmong(names.ids);
  const own = meanings.entries.flatMap(({ id, path, name, isStarter }) => {
    const vector = isStarter ? undefined : names.vectorOf(id);
    return vector ? { name: path, wording: name, origin: 'own' as const, isAnimal: false, vector } : [];
  });
  const starterPaths = new Map(
    meanings.entries.flatMap(({ name, path, isStarter }) => (isStarter ? [[name, path]] : [])),
  );
  const owned = new Set(own.map(({ wording }) => comparableName(wording)));
  const all = [
    ...own,
    ...generalNames().flatMap(({ name, isBroad, isAnimal, withTexts: wanted = withTexts }) =>
      owned.has(comparableName(name)) || wanted !== withTexts
        ? []
        : {
            name: starterPaths.get(name) ?? name,
            wording: name,
            isAnimal,
            origin: isBroad ? ('broad' as const) : ('starter' as const),
            vector: lessMean(phrases.get(phraseFor(name))!, general.mean),
          },
    ),
  ];
  const wordings = all.map(({ wording }) => wording);
  if (withTexts) await meanings.sentences.complete(wordings, vision, work);
  return {
    terms: all.map(({ name, wording, origin, isAnimal }) => ({
      name,
      isAnimal,
      origin,
      comparable: comparableName(withoutSense(wording)),
    })),
    byPicture: stackRows(
      all.map(({ vector }) => vector),
      WORD_SPACE.width,
    ),
    bySentence: withTexts
      ? stackRows(
          wordings.map((wording) => meanings.sentences.get(wording)!),
          SENTENCE_SPACE.width,
        )
      : undefined,
  };
}
