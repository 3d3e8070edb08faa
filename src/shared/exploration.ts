import type { Photo } from './domain.ts';
import type { RunDetail, ThemeGraph } from './topics.ts';

export interface Exploration extends RunDetail {
  /** By photo id: where it lies among the looks of its topic. */
  looks: Record<number, [number, number]>;
  /** The word that the run's topics would be senses of. */
  word: string;
}

export const LIKENESSES = { pictures: 'By pictures', words: 'By words', both: 'By pictures and words' };
export type LikenessBy = keyof typeof LIKENESSES;

export const MAPS = { islands: 'Islands', ...LIKENESSES };

export const COLOURINGS = {
  topic: 'Colour by topic',
  keyword: 'Colour by keyword',
  source: 'Colour by source',
  date: 'Colour by date',
};

export const VIEW_NAMES = ['map', 'selection', 'senses', 'graph', 'matrices'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export const TABLE_NAMES = ['photos', 'selected', 'map', 'selection', 'senses', 'graph', 'matrices'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

export interface Viewport {
  width: number;
  height: number;
  /** As d3-zoom gives it. */
  zoom?: { k: number; x: number; y: number };
}

/** All that the analyst has chosen on the screen. An export is drawn from the same. */
export interface ViewState {
  /** Photos. */
  selected?: number[];
  /** The words that they were found by. */
  foundBy?: string;
  /** The topics that are shown as their sub-topics. */
  opened?: number[];
  pair?: [number, number];
  map?: keyof typeof MAPS;
  colouring?: keyof typeof COLOURINGS;
  /** The map of likeness has dots alone. */
  dotsOnly?: boolean;
  viewport?: Viewport;
}

/** A photo's place on a map of likeness. */
export interface Spot {
  id: number;
  x: number;
  y: number;
  /** The photos most like it, before the map flattened them. */
  nearest: number[];
}

/** What a photo can be coloured by. */
export interface Facets {
  keywords: string[];
  /** Its site, or else its folder. */
  source: string;
  /** As YYYY-MM-DD. */
  day?: string;
}

/** A word with its χ², and the number of photos whose texts have it, in a group and among the others. */
export interface TellingWord {
  keyword: string;
  chi2: number;
  count: number;
  elsewhere: number;
}

/** Identical files count once. */
export interface TellingWords {
  words: TellingWord[];
  size: number;
  others: number;
}

/** What tells two topics apart. */
export type Contrast = (TellingWords & { topicId: number; photos: Photo[] })[];

/** The complex graph of Wang §4.3, worked out for the topics as they are now. */
export interface TopicGraph extends Pick<ThemeGraph, 'themeLinks'> {
  /** The photo clusters. A theme's `home` is the one that it is strongest in. */
  topicIds: number[];
  themes: { words: string[]; share: number; home: number }[];
  /** Themes × photo clusters: the mean of Eq. 3 over a cluster's photos. */
  photoLinks: number[][];
  /** Photo clusters × photo clusters: the mean similarity of their pictures. */
  lookLinks: number[][];
  /** The themes of one home are a theme cluster. This is the home of each. */
  homes: number[];
  /** Theme clusters × theme clusters. */
  D: number[][];
  /** Theme clusters × photo clusters, as is P. */
  B: number[][];
  P: number[][];
}

/** Why a view has nothing to show, as a sentence. */
export interface Nothing {
  nothing: string;
}

export interface PhotosFound {
  ids: number[];
  /** How many of them have it in their texts or keywords. The rest show it. */
  byWords: number;
  /** The photos whose pictures were not searched, since the word model has not seen them. */
  unseen: number;
}
