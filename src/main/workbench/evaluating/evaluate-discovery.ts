import { dirname } from 'node:path';
import type { DiscoveryExperiment, Evaluation } from '../../../shared/evaluation.ts';
import { UserError } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import { TEXT_FIELDS } from '../../../shared/domain.ts';
import { readLabels } from '../../files/corpus-file.ts';
import { stackRows } from '../../maths/rows.ts';
import { descriptorsOf } from '../pictures.ts';
import { corpusNamed, isCorpusFile } from '../folders/read-source.ts';
import { readySpace } from '../model/ready-space.ts';
import { runOnThread } from '../thread/run-on-thread.ts';
import { queryFor, inputPicturesOf } from '../suggesting/input-pictures.ts';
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
  const needs = { space: await readySpace(workbench, work) };

  const photos = [];
  for await (const input of inputPicturesOf(
    workbench,
    { sources: [source], descriptors: descriptorsOf(needs) },
    work,
  )) {
    if ('error' in input && input.isSource) throw new UserError(input.error);
    const query = 'error' in input ? undefined : queryFor(workbench.library, input, needs);
    const label = given ? given.get(input.file) : dirname(input.file);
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
      `${source} needs at least two ${given ? 'values of "label"' : 'subfolders'} to score against, and has ${labelCount}. They say which photos belong together.`,
    );

  const corpus = {
    labels,
    likeness: needs.space.likeness,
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
