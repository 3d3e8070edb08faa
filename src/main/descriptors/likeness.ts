/** What a cosine means in one vector space. Each space has its own scale, so no other file may fix such a number. */
export interface Likeness {
  /** What two unrelated pictures have in common, and what therefore says nothing. */
  unrelated: number;
  /** From here, a photo is like an example at all. */
  sameSubject: number;
  /** From here, it shows the same place or occasion, and not another of its sort. */
  sameScene: number;
  /** From here, two photos are copies, or frames of one burst. */
  burst: number;
  /** From here, one is the other, resized or saved again. */
  copy: number;
  /** The same, where their texts agree or their sizes are in proportion. */
  copyWithSameText: number;
  copyWithSameShape: number;
  /** From here, a new file is worth laying over a lost photo, to see whether it is an edit. */
  possibleEdit: number;
  /** From here it is taken for an edit, if the two cannot be laid over each other. */
  likelyEdit: number;
  /** Between the means of two groups: they are one subject, or they may be if their words agree. */
  sameGroup: number;
  similarGroup: number;
  /** Between a photo and the mean of a sense: from here it may join that sense. */
  joinsSense: number;
  /** How alike a keyword's examples are taken to be when it has only one, and at the most. */
  cohesion: { usual: number; most: number };
}

/** The same for the word model, in which a picture is compared with texts too. */
export interface WordLikeness extends Pick<Likeness, 'unrelated' | 'cohesion'> {
  /** Turns the difference between two texts' cosines with a picture into log-odds. */
  sharpness: number;
  /** A picture shows a phrase from this cosine, if it is within this of the picture that shows it best. */
  shows: { least: number; within: number };
}

/** A cosine on a scale from 0, for unrelated pictures, to 1. */
export const aboveUnrelated = (cosine: number, { unrelated }: Pick<Likeness, 'unrelated'>): number =>
  (cosine - unrelated) / (1 - unrelated);
