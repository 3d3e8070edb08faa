// One of the threads that score a large library.
import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import type { Annotate } from '../../../annotation/annotator.ts';
import { annotate } from '../../../annotation/default/default-annotator.ts';
import { PictureIndex } from '../../../annotation/index/picture-index.ts';
import type { IndexView } from '../../../annotation/knowledge.ts';
import { Names } from '../../../annotation/names/names.ts';
import { Vocabulary } from '../../../annotation/vocabulary.ts';
import { keepToOneCore } from '../../../maths/onnx-session.ts';
import type { Asked, Snapshot } from './protocol.ts';

function prepare({ index, entries, names, calibration, ...rest }: Snapshot): Annotate {
  const view: IndexView = {
    ...rest,
    index: PictureIndex.load(index),
    vocabulary: new Vocabulary(entries),
    names: names && new Names(names),
    textsOf: () => ({}),
    pause: () => {},
  };
  return (queries, count) => annotate(view, calibration, queries, count);
}

keepToOneCore();
// The window goes first. Only Linux keeps a priority for each thread.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
let annotator: Annotate;
// A failure is unhandled, which ends the thread and reaches the engine as its error.
parentPort!.on('message', (asked: Asked) => {
  if (!asked) return parentPort!.close();
  if (asked.knowledge) annotator = prepare(asked.knowledge);
  void annotator(asked.queries, asked.count).then((scores) => parentPort!.postMessage(scores));
});
