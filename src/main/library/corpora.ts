import { CREDIT_FIELDS, TEXT_FIELDS, type Appearance, type Corpus } from '../../shared/domain.ts';
import type { Library } from './library.ts';

const FIELDS = [...TEXT_FIELDS, ...CREDIT_FIELDS, 'rank'] as const;

const SELECT = `
  SELECT id, name, source, (SELECT count(DISTINCT photo_id) FROM appearance WHERE corpus_id = corpus.id) AS photoCount,
    EXISTS (SELECT 1 FROM watch WHERE corpus_id = corpus.id)
      OR (SELECT collected_at FROM appearance WHERE corpus_id = corpus.id LIMIT 1) IS NOT NULL AS isCollected,
    EXISTS (SELECT 1 FROM appearance JOIN photo ON photo.id = photo_id WHERE corpus_id = corpus.id AND keywords_read NOT NULL) AS isImported
  FROM corpus`;

export const listCorpora = (library: Library): Corpus[] => library.all(`${SELECT} ORDER BY id`);

export function findCorpus(library: Library, by: 'id' | 'name' | 'source', value: number | string) {
  return library.get<Corpus>(`${SELECT} WHERE ${by} = ?`, value);
}

/** The first of `names` that is free, or else the first with a number. */
export function freeCorpusName(library: Library, names: string[]): string {
  const isFree = (name: string) => !library.get('SELECT 1 FROM corpus WHERE name = ?', name);
  let name = names.find(isFree);
  for (let n = 2; name === undefined; n++) name = [`${names[0]} ${n}`].find(isFree);
  return name;
}

/** The corpus read from `source`. A new one takes a free name. */
export function addCorpus(library: Library, source: string | null, names: string[]): number {
  const sql =
    'SELECT id FROM corpus WHERE source = @source OR (@source IS NULL AND source IS NULL AND name = @name)';
  const [existing] = library.column<number>(sql, { source, name: names[0] });
  if (existing !== undefined) return existing;
  return library.insert(
    'INSERT INTO corpus (name, source) VALUES (?, ?)',
    freeCorpusName(library, names),
    source,
  );
}

export function setCorpusName(library: Library, id: number, name: string): void {
  library.run('UPDATE corpus SET name = ? WHERE id = ?', name, id);
}

const withoutNulls = (row: object): Appearance =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));

const valuesOf = (appearance: Appearance) => FIELDS.map((field) => appearance[field] ?? null);

function selectAppearances(library: Library, where: string, ...parameters: unknown[]): Appearance[] {
  return library
    .all<object>(`SELECT ${FIELDS.join()} FROM appearance WHERE ${where} ORDER BY id`, ...parameters)
    .map(withoutNulls);
}

export function appearancesOfPhoto(library: Library, photoId: number, corpusId?: number): Appearance[] {
  return corpusId === undefined
    ? selectAppearances(library, 'photo_id = ?', photoId)
    : selectAppearances(library, 'photo_id = ? AND corpus_id = ?', photoId, corpusId);
}

/** What came with a photo in one corpus or in any, and what its file or a table says of it. */
export function textsOfPhoto(library: Library, photoId: number, corpusId?: number): Appearance[] {
  const own = library.all<Appearance>(
    'SELECT title, caption FROM photo WHERE id = ? AND ifnull(title, caption) NOT NULL',
    photoId,
  );
  return [...own.map(withoutNulls), ...appearancesOfPhoto(library, photoId, corpusId)];
}

/** Makes these the photo's appearances in the corpus, and writes nothing if they already are. */
export function setAppearances(
  library: Library,
  corpusId: number,
  photoId: number,
  appearances: Appearance[],
): void {
  const rows = appearances.map(valuesOf);
  if (JSON.stringify(appearancesOfPhoto(library, photoId, corpusId).map(valuesOf)) === JSON.stringify(rows))
    return;
  library.run('DELETE FROM appearance WHERE corpus_id = ? AND photo_id = ?', corpusId, photoId);
  const sql = `INSERT INTO appearance (corpus_id, photo_id, ${FIELDS.join()}) VALUES (?, ?${', ?'.repeat(FIELDS.length)})`;
  for (const row of rows) library.insert(sql, corpusId, photoId, ...row);
}

export function keepOnlyAppearancesOf(library: Library, corpusId: number, photoIds: number[]): void {
  const sql =
    'DELETE FROM appearance WHERE corpus_id = ? AND photo_id NOT IN (SELECT value FROM json_each(?))';
  library.run(sql, corpusId, JSON.stringify(photoIds));
}

/** False if the corpus has this photo from this page and query already. */
export function addCollectedAppearance(
  library: Library,
  { corpusId, photoId, byWatch }: { corpusId: number; photoId: number; byWatch: boolean },
  appearance: Appearance,
): boolean {
  if (
    appearancesOfPhoto(library, photoId, corpusId).some(
      ({ page, query }) => page === appearance.page && query === appearance.query,
    )
  )
    return false;
  const sql = `INSERT INTO appearance (corpus_id, photo_id, collected_at, by_watch, ${FIELDS.join()}) VALUES (?, ?, ?, ?${', ?'.repeat(FIELDS.length)})`;
  library.insert(sql, corpusId, photoId, Date.now(), Number(byWatch), ...valuesOf(appearance));
  return true;
}

export function setCorpusSource(library: Library, id: number, source: string): void {
  library.run(
    'UPDATE corpus SET source = @source WHERE id = @id AND @source NOT IN (SELECT source FROM corpus WHERE source NOT NULL)',
    { id, source },
  );
}
