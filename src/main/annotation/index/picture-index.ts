import { Lists, withRoom, type Saved } from '../../maths/columns.ts';
import { VectorIndex } from '../../maths/vector-index.ts';
import type { Example, Picture } from '../picture.ts';
import { TextIndex } from './text-index.ts';
import { KeywordGroups } from './keyword-groups.ts';

export type Indexed = Pick<Picture, 'id' | 'vector' | 'texts' | 'folder' | 'accepted' | 'rejected'>;

/** In place of a folder's number, for a picture that no photo has any more. */
const GONE = -1;

/**
 * Every picture of a library, a row each, in flat arrays that load from a file at once. Those that something was
 * decided for are the examples. Adding or changing one touches no other (Wang §4.4).
 */
export class PictureIndex {
  readonly looks = new VectorIndex();
  readonly texts = new TextIndex();
  readonly groups = new KeywordGroups();
  readonly accepted = new Lists();
  readonly rejected = new Lists();
  exampleCount = 0;
  #ids: Int32Array = new Int32Array();
  #folderOfRow: Int32Array = new Int32Array();
  #folders: string[] = [];
  #folderNumbers = new Map<string, number>();
  readonly #rowOf = new Map<number, number>();
  #mates: { folder: string; rows: number[] } | undefined;

  constructor(pictures: Indexed[] = []) {
    for (const picture of pictures) this.put(picture);
  }

  get rowCount(): number {
    return this.looks.vectors.count;
  }

  rowOf = (id: number): number | undefined => this.#rowOf.get(id);
  idAt = (row: number): number => this.#ids[row]!;
  vectorAt = (row: number): Float32Array => this.looks.vectors.at(row);
  folderAt = (row: number): string => this.#folders[this.#folderOfRow[row]!] ?? '';
  isPresent = (row: number): boolean => this.#folderOfRow[row] !== GONE;
  hasKeywords = (row: number): boolean => this.accepted.lengthAt(row) > 0;
  isExample = (row: number): boolean => this.accepted.lengthAt(row) > 0 || this.rejected.lengthAt(row) > 0;

  exampleAt(row: number): Example {
    return { id: this.idAt(row), accepted: [...this.accepted.at(row)], rejected: [...this.rejected.at(row)] };
  }

  rowsWhere(test: (row: number) => boolean, most = Infinity): number[] {
    const rows: number[] = [];
    for (let row = 0, end = this.rowCount; row < end && rows.length < most; row++)
      if (test(row)) rows.push(row);
    return rows;
  }

  /** The examples with keywords in a folder. Photos come folder by folder, so the last answer is kept. */
  rowsInFolder(folder: string): number[] {
    if (this.#mates?.folder !== folder) {
      const number = this.#folderNumbers.get(folder);
      const folderOfRow = this.#folderOfRow;
      this.#mates = {
        folder,
        rows:
          number === undefined
            ? []
            : this.rowsWhere((row) => folderOfRow[row] === number && this.hasKeywords(row)),
      };
    }
    return this.#mates.rows;
  }

  #decide(row: number, { accepted, rejected, texts }: Omit<Indexed, 'id' | 'vector' | 'folder'>): void {
    const wasExample = this.isExample(row);
    const had = [...this.accepted.at(row)];
    const vector = had.length + accepted.length > 0 ? this.vectorAt(row) : undefined;
    for (const keywordId of had)
      if (!accepted.includes(keywordId)) this.groups.change(keywordId, vector!, -1);
    for (const keywordId of accepted) if (!had.includes(keywordId)) this.groups.change(keywordId, vector!, 1);
    this.accepted.set(row, accepted);
    this.rejected.set(row, rejected);
    this.texts.set(row, this.isExample(row) ? texts : {});
    this.exampleCount += Number(this.isExample(row)) - Number(wasExample);
    this.#mates = undefined;
  }

  /** A picture's vector never changes, so only that of a new one is asked for. */
  put(picture: Omit<Indexed, 'vector'> & { vector?: Float32Array }): void {
    const { id, folder } = picture;
    const row = this.rowOf(id) ?? this.looks.vectors.push(picture.vector!);
    this.#rowOf.set(id, row);
    (this.#ids = withRoom(this.#ids, row + 1))[row] = id;
    if (!this.#folderNumbers.has(folder)) this.#folderNumbers.set(folder, this.#folders.push(folder) - 1);
    (this.#folderOfRow = withRoom(this.#folderOfRow, row + 1))[row] = this.#folderNumbers.get(folder)!;
    this.#decide(row, picture);
  }

  remove(id: number): void {
    const row = this.rowOf(id);
    if (row === undefined) return;
    this.#decide(row, { accepted: [], rejected: [], texts: {} });
    this.#folderOfRow[row] = GONE;
  }

  /** Runs `work` as if these pictures of the index had these keywords, and then puts everything back. */
  async withExamples<Result>(pictures: Indexed[], work: () => Promise<Result>): Promise<Result> {
    const known = pictures.filter(({ id }) => this.#rowOf.has(id));
    const before = known.map((picture) => ({ ...picture, ...this.exampleAt(this.rowOf(picture.id)!) }));
    for (const picture of known) this.#decide(this.rowOf(picture.id)!, picture);
    try {
      return await work();
    } finally {
      for (const picture of before) this.#decide(this.rowOf(picture.id)!, picture);
    }
  }

  save(): Saved {
    const saved: Saved = {
      facts: { folders: this.#folders, exampleCount: this.exampleCount },
      columns: {
        ids: this.#ids.subarray(0, this.rowCount),
        folders: this.#folderOfRow.subarray(0, this.rowCount),
      },
    };
    for (const part of [this.looks, this.texts, this.groups]) part.save(saved);
    for (const name of ['accepted', 'rejected'] as const) this[name].save(name, saved);
    return saved;
  }

  static load(saved: Saved): PictureIndex {
    const index = new PictureIndex();
    for (const part of [index.looks, index.texts, index.groups]) part.load(saved);
    for (const name of ['accepted', 'rejected'] as const) index[name].load(name, saved);
    index.exampleCount = saved.facts.exampleCount as number;
    index.#folders = saved.facts.folders as string[];
    index.#folderNumbers = new Map(index.#folders.map((folder, number) => [folder, number]));
    index.#folderOfRow = saved.columns.folders as Int32Array;
    index.#ids = saved.columns.ids as Int32Array;
    for (let row = 0; row < index.rowCount; row++) index.#rowOf.set(index.#ids[row]!, row);
    return index;
  }
}
