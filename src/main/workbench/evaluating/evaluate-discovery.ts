import { dirname } from 'node:path';
import type { DiscoveryExperiment, Evaluation } from '../../../shared/evaluation.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { TEXT_FIELDS } from '../../../shared/domain.ts';
import { readLabels } from '../../files/corpus-file.ts';
import { stackRows } from '../../maths/rows.ts';
import { namesOf } from '../pictures.ts';
import { corpusNamed, isCorpusFile } from '../folders/read-source.ts';
import { readySight } from '../model/ready-sight.ts';
import { runOnThread } from '../run-on-thread.ts';
import { queryFor, subjectsOf } from '../suggesting/subjects.ts';
import type { Workbench } from '../workbench.ts';

/** Scores discovery against a corpus file's labels or, for a folder, its subfolders. It stores nothing. */
export async function evaluateDiscovery(
  workbench: Workbench,
  experiment: DiscoveryExperiment,
  source: string | undefined,
  work: Work,
): Promise<Evaluation> {
  if (source === undefined)
    throw new UserError(
      'Choose a corpus to test on: a .jsonl file with labels, or a folder with a subfolder for each subject.',
    );
  const path = corpusNamed(workbench.library, source)?.source ?? source;
  const given = isCorpusFile(path) ? await readLabels(path) : undefined;
  const view = { sight: await readySight(workbench, work), needs: [] };

  const photos = [];
  for await (const subject of subjectsOf(workbench, { sources: [source], names: namesOf(view) }, work)) {
    if ('error' in subject && subject.isSource) throw new UserError(subject.error);
    const query = 'error' in subject ? undefined : queryFor(workbench.library, subject, view);
    const label = given ? given.get(subject.file) : dirname(subject.file);
    if (query && label !== undefined)
      photos.push({
        label,
        vector: query.vector,
        text: TEXT_FIELDS.flatMap((field) => query.texts[field] ?? []).join('\n'),
      });
  }
  const labels = photos.map(({ label }) => label);
  const labelCount = new Set(labels).size;
  if (labelCount < 2)
    throw new UserError(
      `${source} needs at least two ${given ? 'values of "label"' : 'subfolders'} to score against.`,
    );

  const corpus = {
    labels,
    texts: photos.map(({ text }) => text),
    vectors: stackRows(
      photos.map(({ vector }) => vector),
      photos[0]!.vector.length,
    ),
  };
  const clusterings = await runOnThread(
    experiment === 'sweep' ? 'sweepCounts' : 'compareClusterers',
    corpus,
    work,
  );
  const split = `Scored against the ${labelCount} ${given ? 'labels' : 'subfolders'} of ${source}`;
  return { experiment, trainCount: 0, testCount: photos.length, split, rows: [], clusterings };
}
