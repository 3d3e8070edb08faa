// Gives a catalogue back: the user's own table in a new file, with only its keywords brought up to date.
import { basename, dirname } from 'node:path';
import type { TableOptions } from '../../../shared/domain.ts';
import { isKeyword, leafOf, LEVEL_SEPARATOR, tidyKeyword } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { UserError } from '../../../shared/user-error.ts';
import { breather, type Work } from '../../../shared/work.ts';
import type { ExportOptions } from '../../../shared/writing.ts';
import { stateOf } from '../../files/file-state.ts';
import { isInside } from '../../files/is-inside.ts';
import { extensionOf } from '../../files/picture-extensions.ts';
import { siblingFinder } from '../../files/siblings.ts';
import {
  isPlaceholder,
  readKeywordTable,
  unusableTable,
  type KeywordRow,
  type Layout,
} from '../../files/tables/keyword-table.ts';
import type { CellEdits, SheetRow } from '../../files/tables/sheet.ts';
import { joinList } from '../../files/tables/table-cells.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { identifiedPhotos } from '../../library/descriptions.ts';
import { formerlyAt } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { keywordsOfPhoto } from '../../library/photo-keywords.ts';
import { getPhotos, type StoredPhoto } from '../../library/photos.ts';
import { listPhotoIds } from '../../library/search-photos.ts';
import { importedTables } from '../../library/settings.ts';
import { findByUri, termsBySource, STARTER } from '../../library/terms.ts';
import { keywordFinder } from '../folders/apply-keyword-table.ts';
import { matchRows, readingFor } from '../folders/match-rows.ts';
import type { Workbench } from '../workbench.ts';
import { inForm, photosAskedFor } from './export-catalogue.ts';
import { exportTo, type ExportTarget } from './export-target.ts';

/** The table is read as it was at its import, unless the options say otherwise. */
export type OwnTableRequest = TableOptions &
  Pick<ExportOptions, 'form' | 'photoIds' | 'filter'> & { table: string };

/** A photo that was renamed since the import is still found by its identifier. Those of another table may mean other photos. */
function photosOfRows(library: Library, rows: KeywordRow[], table: string, source?: string): StoredPhoto[][] {
  const all = getPhotos(library, listPhotoIds(library));
  const inSource = all.filter(({ file }) => source && isInside(source, file));
  const photos = inSource.length > 0 ? inSource : all;
  const byFile = new Map(photos.map((photo) => [photo.file, photo]));
  const byId = new Map(photos.map((photo) => [photo.id, photo]));
  const identified = Map.groupBy(
    source ? identifiedPhotos(library).filter(({ identifier }) => !isPlaceholder(identifier)) : [],
    ({ identifier }) => identifier,
  );
  const matched = matchRows(library, rows, {
    folder: source ?? dirname(table),
    files: [...byFile.keys()],
    siblingsOf: siblingFinder(),
  });
  const named = new Set(matched.flatMap(({ files }) => files));
  return matched.map(({ row, files }) =>
    files.length > 0
      ? files.map((file) => byFile.get(file)!)
      : (identified.get(row.identifier!) ?? [])
          .flatMap(({ id }) => byId.get(id) ?? [])
          .filter(({ file }) => !named.has(file)),
  );
}

/** The new lists of keywords for the rows that are about these photos, by row and column. What is right already stays as it is written. */
function updatedLists(
  library: Library,
  layout: Layout,
  rows: SheetRow[],
  photos: StoredPhoto[],
  written: (keyword: { keyword: string; keywordId: number }) => string,
  newColumn: number,
) {
  const decided = photos.flatMap(({ id }) => keywordsOfPhoto(library, id));
  const accepted = new Map(
    decided.flatMap((one) => (one.state === 'accepted' ? [[one.keywordId, one] as const] : [])),
  );
  const finders = photos.map((photo) => keywordFinder(library, photo));
  const mentioned = new Set<number>();

  function updated(item: string): string[] {
    if (!isKeyword(layout.nameIn(item))) return [item];
    const text = tidyKeyword(layout.nameIn(item));
    const ids = [...finders.flatMap((find) => find(text) ?? []), ...formerlyAt(library, text)];
    const kept = accepted.get(ids.find((id) => accepted.has(id)) ?? 0);
    // Only a keyword that someone removed goes. One that the library has never seen here stays.
    if (!kept) return decided.some(({ keywordId }) => ids.includes(keywordId)) ? [] : [item];
    const isRepeat = mentioned.has(kept.keywordId);
    mentioned.add(kept.keywordId);
    if ([kept.keyword, leafOf(kept.keyword)].includes(text) || findByUri(library, text) === kept.keywordId)
      return [item];
    return isRepeat ? [] : [written(kept)];
  }

  const lists = rows.flatMap((row) => {
    const own = layout.listsIn(row);
    return (own.length > 0 ? own : [[newColumn, []] as [number, string[]]]).map(([column, before]) => ({
      row,
      column,
      before,
      after: before.flatMap(updated),
    }));
  });
  const open = lists.filter(({ row, column }) => !row.fixed?.includes(column));
  for (const one of accepted.values()) {
    if (one.isProposed || mentioned.has(one.keywordId)) continue;
    // Numbered columns hold a keyword each, for as long as one is free.
    const free = open.find(
      ({ column, after }) => after.length === 0 && /\d$/.test(layout.headings[column] ?? ''),
    );
    (free ?? open[0] ?? lists[0]!).after.push(written(one));
  }
  return lists.filter(({ before, after }) => before.join('\0') !== after.join('\0'));
}

async function planEdits(library: Library, request: OwnTableRequest, work: Work) {
  const imported = importedTables(library).find(({ table }) => table === request.table);
  const {
    separator = imported?.separator,
    columns = imported?.columns,
    sheet: name = imported?.sheet,
  } = request;
  const { rows, layout } = await readKeywordTable(
    request.table,
    readingFor(library, { separator, columns, sheet: name }),
  );
  if (!layout) throw new UserError('Only a workbook or a table with columns can be given back.');
  const {
    sheet,
    separators: [between = ';'],
    headings,
  } = layout;
  // Where a bar parts keywords, a path would fall apart.
  const form = between.includes(LEVEL_SEPARATOR) && request.form === 'path' ? 'leaf' : request.form;
  // The starter vocabulary's headings are Tagwright's, and have no place in the user's catalogue.
  const starter = termsBySource(library).get(STARTER);
  const written = (one: { keyword: string; keywordId: number }) =>
    inForm(library, one, form === 'path' && starter?.has(one.keywordId) ? 'leaf' : form);
  const byLine = new Map(sheet.rows.map((row) => [row.line, row]));
  const isSpaced = sheet.rows.some(({ cells }) =>
    layout.columns.keywords.some((i) => cells[i]?.includes(`${between} `)),
  );
  const newColumn = sheet.rows.reduce(
    (width, { cells }) => Math.max(width, cells.findLastIndex(Boolean) + 1),
    headings.length,
  );
  const photoIds = photosAskedFor(library, request);
  const wanted = photoIds && new Set(photoIds);
  const about = photosOfRows(library, rows, request.table, imported?.source)
    .map((photos, i) => ({ photos, row: byLine.get(rows[i]!.line)! }))
    .filter(({ photos }) => photos.some(({ id }) => !wanted || wanted.has(id)));

  const edits: CellEdits = new Map();
  const stuck = new Set<number>();
  const breathe = breather(work.signal);
  for (const same of Map.groupBy(about, ({ photos }) => photos.map(({ id }) => id).join()).values()) {
    const own = same.map(({ row }) => row);
    for (const { row, column, after } of updatedLists(
      library,
      layout,
      own,
      same[0]!.photos,
      written,
      newColumn,
    )) {
      const text = joinList(
        after.map((item) => item.trim()),
        layout.separatorsOf(column)[0] + (isSpaced ? ' ' : ''),
      );
      if (row.fixed?.includes(column)) stuck.add(row.line);
      else edits.set(row.line, (edits.get(row.line) ?? new Map<number, string>()).set(column, text));
    }
    await breathe();
  }
  const counts = {
    rows: sheet.rows.filter(({ cells }) => cells.some((cell) => cell.trim())).length,
    changed: edits.size,
  };
  if (layout.columns.keywords.length === 0 && edits.size > 0)
    edits.set(sheet.header.line, new Map([[newColumn, 'Keywords']]));
  if (stuck.size > 0)
    work.note(
      `The keywords of ${plural(stuck.size, 'row')}, from row ${[...stuck][0]} on, are formulas or merged cells, and were left as they are.`,
    );
  if (!wanted && about.length < counts.rows)
    work.note(
      `No photo was found for ${plural(counts.rows - about.length, 'row')}, whose keywords were left as they are.`,
    );
  return { sheet, edits, counts };
}

/** The imported tables that can be given back, the latest first. */
export const ownTables = ({ library }: Workbench): string[] =>
  importedTables(library).flatMap(({ table }) =>
    stateOf(table) && !extensionOf(table).includes('json') ? table : [],
  );

/** How many rows the table has, and how many of them would change. */
export const countOwnTable = async ({ library }: Workbench, request: OwnTableRequest, work: Work) =>
  (await planEdits(library, request, work)).counts;

export async function exportOwnTable(
  workbench: Workbench,
  request: OwnTableRequest & ExportTarget,
  work: Work,
) {
  const { file, table } = request;
  if (extensionOf(file) !== extensionOf(table))
    throw new UserError(`The name must end in .${extensionOf(table)}, as that of ${basename(table)} does.`);
  if (stateOf(file) && stateOf(file)!.identity === stateOf(table)?.identity)
    throw new UserError(`${basename(table)} is never changed. Name a new file.`);
  const { sheet, edits, counts } = await planEdits(workbench.library, request, work);
  const data = await Promise.resolve(edits)
    .then(sheet.withEdits)
    .catch((error: unknown) => Promise.reject(unusableTable(table, error)));
  await exportTo(workbench, request, () => writeAtomically(file, data));
  return counts;
}
