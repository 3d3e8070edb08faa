import type { PhotoTexts } from '../../shared/domain.ts';
import type { PaperValues } from '../descriptors/paper-descriptors.ts';
import type { Rows } from '../maths/rows.ts';

/** What is known of one picture. Identical files are one picture. */
export interface Picture {
  id: number;
  /** In comparable form. */
  vector: Float32Array;
  /** In the word model, once that has seen it. */
  wordVector?: Float32Array;
  /** Only those that the method asked for. */
  descriptors: Partial<PaperValues>;
  texts: PhotoTexts;
  /** The folder that it is in, which stands for its shoot. */
  folder: string;
  accepted: number[];
  rejected: number[];
  /** The approved topics that it came with. */
  topics: number[];
}

export type Example = Pick<Picture, 'id' | 'accepted' | 'rejected'>;

export interface Query extends Picture {
  /** The examples that may not speak for it, such as itself. */
  excluded: number[];
  /** The one keyword that is asked about, however unlikely it is. */
  only?: number;
  /** The word vectors of pictures from outside the library that are annotated with it. Like the library's, they tell which names fit everything. */
  company?: Rows;
}
