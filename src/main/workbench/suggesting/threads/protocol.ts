// What passes between the engine and a thread that runs the default annotator.
import type { Calibration } from '../../../annotation/default/calibration.ts';
import type { IndexView } from '../../../annotation/knowledge.ts';
import type { NamesInput } from '../../../annotation/names/names.ts';
import type { Query } from '../../../annotation/picture.ts';
import type { VocabularyEntry } from '../../../annotation/vocabulary.ts';
import type { Saved } from '../../../maths/columns.ts';

/** All that the annotator knows, as plain data. The index's vectors are shared, and the rest is copied. */
export interface Snapshot extends Pick<IndexView, 'likeness' | 'sureFrom'> {
  index: Saved;
  entries: VocabularyEntry[];
  names?: NamesInput;
  calibration: Calibration;
}

/** The thread answers with the scores. `null` ends it. */
export type Asked = { knowledge?: Snapshot; queries: Query[]; count: number } | null;
