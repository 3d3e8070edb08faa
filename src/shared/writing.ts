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
  /** The target is an original. */
  isOriginal: boolean;
  reason?: string;
}

export interface WritePreview {
  /** The failures first. A long list is cut short. */
  lines: WriteLine[];
  counts: Record<'sidecars' | 'originals' | 'failed' | 'protected', number>;
}

export const KEYWORD_FORMS = { path: 'Whole path', leaf: 'Own name only', uri: 'URI, where it has one' };

export interface ExportOptions {
  form: keyof typeof KEYWORD_FORMS;
  separator: string;
  onlyChanged?: boolean;
  withProvenance?: boolean;
}
