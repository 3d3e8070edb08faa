import type { RecordInXmp } from './record-texts.ts';

export const OUR_NAMESPACE = 'urn:tagwright:xmp:1.0/';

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
  categories: {
    tag: 'XMP-acdsee:Categories',
    levels: '|',
    xmp: ['acdsee', 'http://ns.acdsee.com/iptc/1.0/', 'categories'],
  },
  acdseeKeywords: {
    tag: 'XMP-acdsee:Keywords',
    levels: '|',
    xmp: ['acdsee', 'http://ns.acdsee.com/iptc/1.0/', 'keywords'],
  },
  iptc: { tag: 'IPTC:Keywords' },
  windows: { tag: 'EXIF:XPKeywords' },
  /** Ours. A sidecar lists here what the untouched original still has, and the photo no longer. */
  removed: { tag: '', xmp: ['tagwright', OUR_NAMESPACE, 'RemovedKeywords'] },
} as const;

export type FieldName = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];
export const XMP_FIELDS = FIELD_NAMES.filter((name) => 'xmp' in FIELDS[name]);

/** The values of one file, exactly as it has them. An empty field is left out. */
export type Fields = Partial<Record<FieldName, string[]>>;

export const levelSeparator = (name: FieldName): string | undefined => {
  const field = FIELDS[name];
  return 'levels' in field ? field.levels : undefined;
};

export function changedFields(before: Fields, after: Fields): FieldName[] {
  // Categories are stored as a tree, which does not keep their order.
  const said = (name: FieldName, values: string[] = []) =>
    JSON.stringify(name === 'categories' ? values.toSorted() : values);
  return FIELD_NAMES.filter((name) => said(name, before[name]) !== said(name, after[name]));
}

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
  record?: RecordInXmp;
  /** Named outside its keyword fields, as with a marked face. */
  people?: string[];
  /** Its other IPTC texts are not UTF-8, so declaring that would garble them. */
  hasLegacyIptc?: boolean;
  /** Why a part of it could not be read. */
  damage?: string;
  /** It has XMP with something in it. */
  hasXmp?: boolean;
  /** It has no XMP, IPTC or EXIF at all, as after a program has stripped it. */
  isBare?: boolean;
  /** darktable keeps its edits in it. */
  isDarktables?: boolean;
  /** For a sidecar that we made, and to which nobody has added: the digest of what it copied from its picture. */
  copied?: string;
}

/** Of each text, the first that is given. */
export function firstCaptions(all: Captions[]): Captions {
  const first = (name: keyof Captions) => all.map((one) => one[name]?.trim()).find(Boolean);
  return { title: first('title'), caption: first('caption'), date: first('date') };
}
