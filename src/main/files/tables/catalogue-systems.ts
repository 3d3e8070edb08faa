// What is particular to the tables that catalogue systems export and import.
import type { TableField } from '../../../shared/domain.ts';

export interface CatalogueSystem {
  name: string;
  /** A heading that gives it away, as it is written. */
  sign: RegExp;
  /** What stands between the values of a cell. A site may have set another, which the cells then show. */
  separator: string;
  /** Its own headings, plainly, the best first. They go before the usual ones. */
  headings?: Partial<Record<TableField, RegExp[]>>;
  /** Headings that look usual, and mean something else here. */
  misleading?: RegExp;
  /** What it adds to a keyword's name. */
  decoration?: RegExp;
}

const SYSTEMS: CatalogueSystem[] = [
  {
    name: 'CONTENTdm',
    sign: /^contentdm /i,
    separator: ';',
    // It renames the files that it takes in, so its own name for one is the last resort.
    headings: {
      file: [/^(object|original|digital)?filename$/, /^(digital)?identifier$/, /^contentdmfilename$/],
    },
    // These are the record's, not the picture's.
    misleading: /^date(created|modified)$/,
  },
  {
    name: 'Omeka',
    sign: /^(dublin core ?:|o:(id|media)|item_type_name$|files_count$)/i,
    separator: '^^',
    headings: { file: [/^(files?|omedia(source|file|url)?|media(url|source)?)$/, /^identifier$/] },
  },
  {
    name: 'AtoM',
    sign: /^(legacyId|subjectAccessPoints|qubitParentSlug)$/i,
    separator: '|',
    headings: {
      date: [/^(event|creation)dates$/, /^eventstartdates$/],
      identifier: [/^identifier$/, /^referencecode$/],
    },
  },
  {
    name: 'Islandora',
    sign: /^field_(subject|model|member_of|edtf_date|linked_agent)/i,
    separator: '|',
    headings: { identifier: [/^(local)?identifier$/], date: [/^edtfdate(created)?$/, /^edtfdateissued$/] },
    // The vocabulary that a term is in.
    decoration: /^[a-z][a-z0-9_]*:(?![/\s])/,
  },
  {
    name: 'DSpace',
    sign: /^dc\.\w+(\.\w+)?\[\w*\]$|^dc\.(identifier\.uri|date\.issued|contributor\.author)$/i,
    separator: '||',
    headings: {
      identifier: [/^identifier(other)?$/, /^identifieruri$/],
      file: [/^(filename|bitstreams?|bundleoriginal)$/],
    },
    // An authority's key, and the confidence in it.
    decoration: /::.*::-?\d+$/,
  },
  {
    name: 'CollectionBuilder',
    sign: /^(object_location|display_template|image_thumb)$/i,
    separator: ';',
    headings: { file: [/^filename$/, /^objectlocation$/] },
  },
];

export const systemOf = (headings: string[]): CatalogueSystem | undefined =>
  SYSTEMS.find(({ sign }) => headings.some((heading) => sign.test(heading.trim())));
