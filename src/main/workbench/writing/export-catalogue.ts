import { createHash } from 'node:crypto';
import { leafOf, LEVEL_SEPARATOR } from '../../../shared/keyword-path.ts';
import { UserError } from '../../../shared/user-error.ts';
import { breather, type Work } from '../../../shared/work.ts';
import type { ExportOptions } from '../../../shared/writing.ts';
import { extensionOf } from '../../files/picture-extensions.ts';
import { joinList } from '../../files/tables/table-cells.ts';
import { writeAtomically, type FileData } from '../../files/write-atomically.ts';
import { tableText } from '../../files/tables/write-table.ts';
import { appearancesOfPhoto } from '../../library/corpora.ts';
import { describedAs } from '../../library/descriptions.ts';
import { exportedDigests, markExported } from '../../library/exports.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto } from '../../library/photo-keywords.ts';
import { selectPhotos } from '../../library/photos.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import { termDetail } from '../../library/terms.ts';
import type { Workbench } from '../workbench.ts';
import { exportTo, type ExportTarget } from './export-target.ts';
import { rowNames } from './row-names.ts';

const PROVENANCE = ['origin', 'confidence', 'reviewer', 'date'] as const;
const CREDITS = ['dc:creator', 'dc:rights', 'dc:source'] as const;

/** Only a picture that came with a credit has one. */
export interface CatalogueRow extends Partial<Record<(typeof CREDITS)[number], string | null>> {
  'dc:identifier': string;
  'dc:title': string | null;
  'dc:description': string | null;
  'dc:date': string | null;
  'dc:subject': string[];
  /** Under its root, and one a line. */
  file: string;
  provenance?: ({ keyword: string } & Record<(typeof PROVENANCE)[number], string | number | null>)[];
}

export type ExportRequest = ExportOptions & { corpusId?: number };

/** Every author, licence and page that it was seen with, one a line. */
function creditsOf(library: Library, photos: { id: number; credit?: string }[]): Partial<CatalogueRow> {
  const appearances = photos.flatMap(({ id }) => appearancesOfPhoto(library, id));
  const all = (texts: (string | undefined)[]) => [...new Set(texts.filter(Boolean))].join('\n') || null;
  const isCollected = photos.some(({ credit }) => credit);
  const credits = {
    'dc:creator': all(appearances.map(({ author }) => author)),
    'dc:rights': all(appearances.map(({ licence }) => licence)) ?? (isCollected ? 'Licence unknown' : null),
    'dc:source': all(appearances.map(({ page, address }) => page ?? address)),
  };
  return Object.values(credits).some(Boolean) ? credits : {};
}

export const inForm = (
  library: Library,
  { keyword, keywordId }: { keyword: string; keywordId: number },
  form: ExportOptions['form'],
): string =>
  (form === 'uri' ? termDetail(library, keywordId).uri : null) ??
  (form === 'leaf' ? leafOf(keyword) : keyword);

/** Undefined if every photo is. */
export const photosAskedFor = (
  library: Library,
  { photoIds, filter }: Pick<ExportOptions, 'photoIds' | 'filter'>,
) => photoIds ?? (filter && listPhotoIds(library, filter));

async function rowsOf(library: Library, request: ExportRequest, work: Work) {
  const { form, withProvenance, corpusId } = request;
  const photoIds = photosAskedFor(library, request);
  const all = selectPhotos(library, 'ORDER BY photo.id').map((photo) => ({
    ...photo,
    ...describedAs(library, photo.id),
  }));
  const names = rowNames(all, exportedDigests(library));
  const listed = new Set([...listPhotoIds(library, { corpusId }), ...(photoIds ?? [])]);
  const wanted = photoIds ? new Set(photoIds) : listed;
  const groups = Map.groupBy(
    all.filter(({ id }) => listed.has(id)),
    ({ id }) => names.get(id)!.identifier,
  );
  // A row is whole even if only one of its photos is asked for, or the catalogue would lose the others' keywords.
  for (const [identifier, same] of groups)
    if (!same.some(({ id }) => wanted.has(id))) groups.delete(identifier);
  const rows = [] as { row: CatalogueRow; digest: string; isBlank: boolean }[];
  const breathe = breather(work.signal);

  for (const [identifier, same] of groups) {
    const first = (field: 'title' | 'caption' | 'date') =>
      same.find((photo) => photo[field])?.[field] ?? null;
    const given = same
      .flatMap(({ id }) => keywordsOfPhoto(library, id))
      .filter(({ state, isProposed }) => state === 'accepted' && !isProposed);
    const written = new Map(given.map((one) => [inForm(library, one, form), one]));
    const row: CatalogueRow = {
      'dc:identifier': identifier,
      'dc:title': first('title'),
      'dc:description': first('caption'),
      'dc:date': first('date'),
      'dc:subject': [...written.keys()],
      file: same.map(({ id }) => names.get(id)!.file).join('\n'),
      ...creditsOf(library, same),
    };
    if (withProvenance) {
      row.provenance = [...written].map(
        ([keyword, { origin, isBulk, confidence, decidedBy, decidedAt }]) => ({
          keyword,
          origin: isBulk ? 'bulk suggestion' : origin,
          confidence: confidence && Number(confidence.toFixed(4)),
          reviewer: decidedBy,
          date: new Date(decidedAt).toISOString(),
        }),
      );
    }
    const said = [
      first('title'),
      first('caption'),
      first('date'),
      given.map(({ keyword }) => keyword).sort(),
    ];
    rows.push({
      row,
      digest: createHash('sha256').update(JSON.stringify(said)).digest('base64'),
      isBlank: !said.flat().some(Boolean),
    });
    work.report({ stage: 'Gathering the rows', done: rows.length, total: groups.size });
    await breathe();
  }
  return rows;
}

function cellsOf(rows: CatalogueRow[], { separator, withProvenance }: ExportOptions) {
  const extras = withProvenance ? PROVENANCE : [];
  const headings = ['dc:identifier', 'dc:title', 'dc:description', 'dc:date', 'dc:subject', 'file'] as const;
  const credits = rows.some((row) => 'dc:rights' in row) ? CREDITS : [];
  return [
    [...headings, ...extras.map((name) => `keyword_${name}`), ...credits],
    ...rows.map((row) => [
      ...headings.map((name) => (name === 'dc:subject' ? joinList(row[name], separator) : row[name])),
      ...extras.map((name) =>
        joinList(
          row.provenance!.map((one) => String(one[name] ?? '')),
          separator,
        ),
      ),
      ...credits.map((name) => row[name]),
    ]),
  ];
}

export const asCsv = (rows: CatalogueRow[], options: ExportOptions): string =>
  tableText(cellsOf(rows, options));

/** Hands `deliver` a row for each identifier. Unless that fails or returns false, they no longer count as changed. Returns their number. */
export async function exportCatalogue(
  { library }: Workbench,
  request: ExportRequest,
  deliver: (rows: CatalogueRow[]) => Promise<boolean | void> | void,
  work: Work,
): Promise<number> {
  if (request.form !== 'leaf' && request.separator.trim() === LEVEL_SEPARATOR)
    throw new UserError(
      `"${LEVEL_SEPARATOR}" parts the levels of a path. Choose another separator, or keywords as leaves.`,
    );
  if (request.separator.includes('"')) throw new UserError('A quotation mark cannot part keywords.');
  const all = await rowsOf(library, request, work);
  const digests = exportedDigests(library);
  const changed = all.filter(
    ({ row, digest, isBlank }) => (digests.get(row['dc:identifier']) ?? (isBlank && digest)) !== digest,
  );
  const rows = (request.onlyChanged ? changed : all).map(({ row }) => row);
  if ((await deliver(rows)) === false) return rows.length;
  library.write(null, () =>
    changed.forEach(({ row, digest }) => markExported(library, row['dc:identifier'], digest)),
  );
  return rows.length;
}

/** As a workbook or JSON Lines if the file's name says so, and otherwise as CSV. */
export function exportCatalogueTo(
  workbench: Workbench,
  request: ExportRequest & ExportTarget,
  work: Work,
): Promise<number> {
  const extension = extensionOf(request.file);
  if (!/^(csv|txt|xlsx|jsonl|ndjson)$/.test(extension))
    throw new UserError('The name of an export must end in .csv, .xlsx or .jsonl.');
  async function dataOf(rows: CatalogueRow[]): Promise<FileData> {
    if (extension === 'xlsx')
      return (await import('../../files/tables/workbook.ts')).asWorkbook(cellsOf(rows, request));
    return extension.includes('json')
      ? rows.map((row) => `${JSON.stringify(row)}\n`).join('')
      : asCsv(rows, request);
  }
  const deliver = (rows: CatalogueRow[]) =>
    exportTo(workbench, request, async () => writeAtomically(request.file, await dataOf(rows)));
  return exportCatalogue(workbench, request, deliver, work);
}
