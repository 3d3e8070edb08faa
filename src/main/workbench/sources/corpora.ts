import type { Corpus, Decided } from '../../../shared/domain.ts';
import { whatGoes, type CorpusRemoval } from '../../../shared/sources.ts';
import { UserError } from '../../../shared/user-error.ts';
import { findCorpus, listCorpora, setCorpusName } from '../../library/corpora.ts';
import { decide } from '../../library/decisions.ts';
import { listJobs } from '../../library/jobs.ts';
import type { Library } from '../../library/library.ts';
import { deleteCorpus, removalOf } from '../../library/remove-corpus.ts';
import type { Workbench } from '../workbench.ts';

export const corpora = ({ library }: Workbench): Corpus[] => listCorpora(library);

export const previewRemoval = ({ library }: Workbench, id: number): CorpusRemoval => removalOf(library, id);

function getCorpus(library: Library, id: number): Corpus {
  const corpus = findCorpus(library, 'id', id);
  if (!corpus) throw new UserError('That corpus is no longer in the library.');
  return corpus;
}

export function renameCorpus({ library }: Workbench, id: number, typed: string): Decided {
  const name = typed.trim();
  return decide(library, 'collect', () => {
    const corpus = getCorpus(library, id);
    if (!name) throw new UserError('A corpus needs a name.');
    if ((findCorpus(library, 'name', name)?.id ?? id) !== id)
      throw new UserError(`There is a corpus “${name}” already.`);
    setCorpusName(library, id, name);
    return `Renamed the corpus “${corpus.name}” to “${name}”`;
  });
}

/** Its watches, its topics and the pictures that only it collected go. One's own photos stay, with every keyword. */
export function removeCorpus({ library }: Workbench, id: number): Decided {
  return decide(library, 'collect', () => {
    const { name } = getCorpus(library, id);
    if (listJobs(library).some(({ running }) => running))
      throw new UserError('Work that may be adding to it is still running. Cancel that, or let it finish.');
    const gone = whatGoes(removalOf(library, id));
    deleteCorpus(library, id);
    return `Removed the corpus “${name}”${gone && `, with ${gone}`}`;
  });
}
