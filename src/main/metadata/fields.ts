/** Where programs keep keywords: each field's name in ExifTool, what parts its levels, and its XMP property. */
export const FIELDS = {
  subject: { tag: 'XMP-dc:Subject', xmp: ['dc', 'http://purl.org/dc/elements/1.1/', 'subject'] },
  hierarchy: {
    tag: 'XMP-lr:HierarchicalSubject',
    levels: '|',
    xmp: ['lr', 'http://ns.adobe.com/lightroom/1.0/', 'hierarchicalSubject'],
  },
  catalogSets: {
    tag: 'XMP-mediapro:CatalogSets',
    levels: '|',
    xmp: ['mediapro', 'http://ns.iview-multimedia.com/mediapro/1.0/', 'CatalogSets'],
  },
  tagsList: {
    tag: 'XMP-digiKam:TagsList',
    levels: '/',
    xmp: ['digiKam', 'http://www.digikam.org/ns/1.0/', 'TagsList'],
  },
  lastKeyword: {
    tag: 'XMP-microsoft:LastKeywordXMP',
    levels: '/',
    xmp: ['MicrosoftPhoto', 'http://ns.microsoft.com/photo/1.0/', 'LastKeywordXMP'],
  },
  iptc: { tag: 'IPTC:Keywords' },
  windows: { tag: 'EXIF:XPKeywords' },
  /** Ours. A sidecar lists here what the untouched original still has, and the photo no longer. */
  removed: { tag: '', xmp: ['tagwright', 'urn:tagwright:xmp:1.0/', 'RemovedKeywords'] },
} as const;

export type FieldName = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

/** The values of one file, exactly as it has them. An empty field is left out. */
export type Fields = Partial<Record<FieldName, string[]>>;

export const levelSeparator = (name: FieldName): string | undefined => {
  const field = FIELDS[name];
  return 'levels' in field ? field.levels : undefined;
};

export const changedFields = (before: Fields, after: Fields): FieldName[] =>
  FIELD_NAMES.filter((name) => JSON.stringify(before[name] ?? []) !== JSON.stringify(after[name] ?? []));

export const withoutEmpty = (fields: Fields): Fields =>
  Object.fromEntries(FIELD_NAMES.flatMap((name) => (fields[name]?.length ? [[name, fields[name]]] : [])));

export interface Captions {
  title?: string;
  caption?: string;
  date?: string;
}

/** What one picture or sidecar says. */
export interface Metadata extends Captions {
  fields: Fields;
  /** Its other IPTC texts are not UTF-8, so declaring that would garble them. */
  hasLegacyIptc?: boolean;
  /** Why a part of it could not be read. */
  damage?: string;
}

/** Of each text, the first that is given. */
export function firstCaptions(all: Captions[]): Captions {
  const first = (name: keyof Captions) => all.map((one) => one[name]?.trim()).find(Boolean);
  return { title: first('title'), caption: first('caption'), date: first('date') };
}
