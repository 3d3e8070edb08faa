import { basename } from 'node:path';
import type { Decided } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { decide } from '../../library/decisions.ts';
import type { Library } from '../../library/library.ts';
import { confirmKeyword, setKeyword, stateOfKeyword } from '../../library/photo-keywords.ts';
import { getPhotos, getPhoto } from '../../library/photos.ts';
import { keywordIdOf } from '../keywords/vocabulary.ts';
import type { Workbench } from '../workbench.ts';

export interface Answer {
  photoIds: number[];
  keyword: string;
  confidence: number;
  isRight: boolean;
  /** It is about a keyword that was decided before: a doubt, or an answer that is being changed. */
  overrules?: boolean;
}

/** `changed` are the photos that it applied to, and `spared` those where an earlier decision against it stands. */
type Outcome = Answer & Record<'changed' | 'spared', number[]>;

function inWords(library: Library, isRight: boolean, outcomes: Outcome[]): string {
  const keywords = [...new Set(outcomes.map(({ keyword }) => `“${keyword}”`))];
  const countOf = (which: 'changed' | 'spared') => new Set(outcomes.flatMap((one) => one[which])).size;
  const [firstId] = outcomes.flatMap(({ changed }) => changed);
  const where =
    countOf('changed') === 1
      ? basename(getPhoto(library, firstId!).file)
      : plural(countOf('changed'), 'photo');
  const what = keywords.length > 3 ? plural(keywords.length, 'keyword') : keywords.join(', ');
  const spared = `${countOf('spared').toLocaleString('en')} ${isRight ? 'where it was rejected' : 'that had it'}`;
  return `${isRight ? 'Accepted' : 'Rejected'} ${what} on ${where}${countOf('spared') > 0 ? `, and left ${spared}` : ''}`;
}

/**
 * One decision for many suggestions or doubts. A suggestion is only for the photos where nobody has decided on its
 * keyword. A doubted keyword that is kept is not doubted again.
 */
export function answerProposals(workbench: Workbench, answers: Answer[]): Decided {
  const { library } = workbench;
  function give(answer: Answer): Outcome {
    const { photoIds, keyword, confidence, isRight, overrules } = answer;
    const keywordId = keywordIdOf(workbench, keyword);
    const state = isRight ? 'accepted' : 'rejected';
    const outcome: Outcome = { ...answer, changed: [], spared: [] };
    for (const { id: photoId } of getPhotos(library, photoIds)) {
      const earlier = stateOfKeyword(library, photoId, keywordId);
      if (earlier && !overrules) {
        if (earlier !== state) outcome.spared.push(photoId);
        continue;
      }
      setKeyword(library, { photoId, keywordId, state, origin: 'suggestion', method: 'default', confidence });
      if (isRight && earlier === state) confirmKeyword(library, photoId, keywordId);
      outcome.changed.push(photoId);
    }
    return outcome;
  }
  return decide(library, 'tag', () =>
    [...Map.groupBy(answers.map(give), ({ isRight }) => isRight)]
      .map((group) => inWords(library, ...group))
      .join('; '),
  );
}
