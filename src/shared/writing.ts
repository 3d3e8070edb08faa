import type { Catalogued } from './domain.ts';
import { fileName } from './file-name.ts';
import type { OutsideChanges } from './outside-changes.ts';
import type { PhotoFilter } from './photo-filter.ts';
import { plural } from './plural.ts';

/** What becomes, or would become, of one file when keywords are written. */
export interface WriteLine {
  photoId: number;
  /** The photo. */
  file: string;
  /** The sidecar or the picture that is changed. */
  target: string;
  status: 'planned' | 'written' | 'unchanged' | 'failed';
  add: string[];
  remove: string[];
  /** The edited texts that it gets. An empty one is taken out. */
  texts?: Catalogued;
  /** The target is an original. */
  isOriginal: boolean;
  reason?: string;
  /** Where the sidecar lay, if it is moved to its photo. */
  movedFrom?: string;
  /** It is another picture's, and is only moved out of this one's way. */
  isSetAside?: boolean;
  /** On a photo's first line: what other programs did since its files were last read. */
  outside?: OutsideChanges;
}

/** What happens to a file besides its keywords, or in place of a change to them. */
export function remarkOn({
  status,
  add,
  remove,
  texts,
  movedFrom,
  isSetAside,
}: WriteLine): string | undefined {
  const from = movedFrom && fileName(movedFrom);
  if (from)
    return isSetAside
      ? `Moved from ${from}, which is another picture’s name now`
      : `Moved from ${from}, to follow its photo`;
  if (texts)
    return Object.entries(texts)
      .map(([field, text]) => (text ? `Gets the ${field} “${text}”` : `Loses its ${field}`))
      .join('. ');
  return status !== 'unchanged' && status !== 'failed' && add.length + remove.length === 0
    ? 'Brought into step with its picture'
    : undefined;
}

/** Keywords that are not written, since their terms are only proposed. */
export interface HeldBack {
  keywords: number;
  photos: number;
  terms: string[];
}

export function heldBackInWords({ keywords, photos, terms }: HeldBack): string | undefined {
  if (keywords === 0) return undefined;
  const which =
    terms.length === 1 ? `the proposed term “${terms[0]}”` : plural(terms.length, 'proposed term');
  return `${plural(keywords, 'keyword')} on ${plural(photos, 'photo')} ${keywords === 1 ? 'is' : 'are'} held back until you accept ${which}.`;
}

export interface WritePreview {
  heldBack: HeldBack;
  /** How many photos have a title, a caption, a date or an identifier that a person edited. */
  editedCount: number;
  /** The failures first. A long list is cut short. */
  lines: WriteLine[];
  /** `followed` are the photos whose files need no change, but whose keywords another program removed. */
  counts: Record<'sidecars' | 'originals' | 'failed' | 'protected' | 'followed', number>;
}

export const KEYWORD_FORMS = { path: 'Whole path', leaf: 'Own name only', uri: 'URI, where it has one' };

export interface ExportOptions {
  form: keyof typeof KEYWORD_FORMS;
  separator: string;
  onlyChanged?: boolean;
  withProvenance?: boolean;
  /** Only the rows of these photos, or of those that a filter finds. */
  photoIds?: number[];
  filter?: PhotoFilter;
}

/** `changed` is for the user's own table: the rows whose keywords are brought up to date. */
export interface ExportCounts {
  rows: number;
  changed?: number;
}

export const exportOutcome = ({ rows, changed }: ExportCounts, file: string): string =>
  `Wrote ${plural(rows, 'row')} to ${file}${changed === undefined ? '' : `, with new keywords in ${changed.toLocaleString('en')}`}`;
