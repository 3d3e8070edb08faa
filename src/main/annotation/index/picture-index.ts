import { Lists, withRoom, type Saved } from '../../maths/columns.ts';
import { VectorIndex } from '../../maths/vector-index.ts';
import type { Example, Picture } from '../picture.ts';
import { TextIndex } from './text-index.ts';
import { KeywordGroups, EVERY_PICTURE } from './keyword-groups.ts';
import { WordIndex } from './word-index.ts';

export type Indexed = Pick<
  Picture,
  'id' | 'vector' | 'wordVector' | 'texts' | 'folder' | 'accepted' | 'rejected'
>;

/** In place of a folder's number, for a picture that no photo has any more. */
const GONE = -1;
const SOME_EXAMPLES = 5;

/**
 * Every picture of a library, a row each, in flat arrays that load from a file at once. Those that something was
 * decided for are the examples. Adding or changing one touches no other (Wang §4.4).
 */
export class PictureIndex {
  readonly looks = new VectorIndex();
  readonly texts = new TextIndex();
  readonly groups = new KeywordGroups('look');
  readonly words = new WordIndex();
  readonly accepted = new Lists();
  readonly rejected = new Lists();
  exampleCount = 0;
  #ids: Int32Array = new Int32Array();
  #folderOfRow: Int32Array = new Int32Array();
  #folders: string[] = [];
  #folderNumbers = new Map<string, number>();
  readonly #rowOf = new Map<number, number>();
  #exampleRows: number[] | undefined;
  readonly #someExamples = new Map<number, number[]>();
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

  /** Whether catching up would take long. */
  get needsFitting(): boolean {
    return this.looks.needsFitting || this.words.needsFitting;
  }

  async catchUp(pause?: () => unknown): Promise<void> {
    await this.looks.catchUp(pause);
    await this.words.catchUp(pause);
  }

  /** The same list, until a picture becomes an example or stops being one. */
  get exampleRows(): number[] {
    return (this.#exampleRows ??= this.rowsWhere(this.isExample));
  }

  someExamplesOf(keywordId: number): number[] {
    if (!this.#someExamples.has(keywordId))
      this.#someExamples.set(
        keywordId,
        this.rowsWhere((row) => this.accepted.includes(row, keywordId), SOME_EXAMPLES),
      );
    return this.#someExamples.get(keywordId)!;
  }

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

  /** Counts a row in or out of some groups, in both spaces. */
  #regroup(row: number, keywordIds: number[], by: 1 | -1): void {
    if (keywordIds.length === 0) return;
    const vector = this.vectorAt(row);
    const wordVector = this.words.at(row);
    for (const id of keywordIds) {
      this.groups.change(id, vector, by);
      if (wordVector) this.words.groups.change(id, wordVector, by);
    }
  }

  #decide(
    row: number,
    { accepted, rejected, texts }: Pick<Indexed, 'accepted' | 'rejected' | 'texts'>,
  ): void {
    const wasExample = this.isExample(row);
    const had = [...this.accepted.at(row)];
    this.#regroup(
      row,
      had.filter((id) => !accepted.includes(id)),
      -1,
    );
    this.#regroup(
      row,
      accepted.filter((id) => !had.includes(id)),
      1,
    );
    for (const id of [...had, ...accepted]) this.#someExamples.delete(id);
    this.accepted.set(row, accepted);
    this.rejected.set(row, rejected);
    this.texts.set(row, this.isExample(row) ? texts : {});
    this.exampleCount += Number(this.isExample(row)) - Number(wasExample);
    if (this.isExample(row) !== wasExample) this.#exampleRows = undefined;
    this.#mates = undefined;
  }

  /** A picture's vectors never change, so only those that the index lacks are asked for. */
  put(picture: Omit<Indexed, 'vector'> & { vector?: Float32Array }): void {
    const { id, folder, wordVector } = picture;
    const wasPresent = this.#rowOf.has(id) && this.isPresent(this.rowOf(id)!);
    const row = this.rowOf(id) ?? this.looks.vectors.push(picture.vector!);
    this.#rowOf.set(id, row);
    (this.#ids = withRoom(this.#ids, row + 1))[row] = id;
    if (!this.#folderNumbers.has(folder)) this.#folderNumbers.set(folder, this.#folders.push(folder) - 1);
    (this.#folderOfRow = withRoom(this.#folderOfRow, row + 1))[row] = this.#folderNumbers.get(folder)!;
    if (wordVector && !this.words.has(row)) {
      this.words.add(row, wordVector);
      for (const keywordId of wasPresent ? [EVERY_PICTURE, ...this.accepted.at(row)] : [])
        this.words.groups.change(keywordId, this.words.at(row)!, 1);
    }
    if (!wasPresent) this.#regroup(row, [EVERY_PICTURE], 1);
    this.#decide(row, picture);
  }

  remove(id: number): void {
    const row = this.rowOf(id);
    if (row === undefined || !this.isPresent(row)) return;
    this.#regroup(row, [EVERY_PICTURE], -1);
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
    this.looks.save('looks', saved);
    for (const part of [this.words, this.texts, this.groups]) part.save(saved);
    for (const name of ['accepted', 'rejected'] as const) this[name].save(name, saved);
    return saved;
  }

  static load(saved: Saved): PictureIndex {
    const index = new PictureIndex();
    index.looks.load('looks', saved);
    for (const part of [index.words, index.texts, index.groups]) part.load(saved);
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
