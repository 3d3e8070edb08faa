import { thumbnailAddress } from '../../../shared/addresses.ts';

const LOADING_AT_ONCE = 4;
const SIDES = [48, 128, 320];
/** About 60 MB. */
const MOST_PIXELS_KEPT = 15e6;

const pixelsOf = (tile?: ImageBitmap | null) => (tile ? tile.width * tile.height : 0);

/** Thumbnails, each no larger than it is drawn. Only those that the last frame lacked are fetched. */
export class Tiles {
  readonly #tiles = new Map<string, ImageBitmap | null>();
  readonly #loading = new Set<string>();
  #wanted: [hash: string, side: number][] = [];
  #pixels = 0;
  #onLoad: (() => void) | undefined;

  /** Undefined also stops the fetching. */
  listen(onLoad: (() => void) | undefined): void {
    this.#onLoad = onLoad;
    if (!onLoad) this.#wanted = [];
  }

  beginFrame(): void {
    this.#wanted = [];
  }

  get(hash: string, drawnSide: number): ImageBitmap | null | undefined {
    const tile = this.#tiles.get(hash);
    const side = SIDES.find((one) => one >= drawnSide) ?? SIDES.at(-1)!;
    if (tile === undefined || (tile && Math.max(tile.width, tile.height) < side))
      this.#wanted.push([hash, side]);
    // The map's order is that of last use.
    if (this.#tiles.delete(hash)) this.#tiles.set(hash, tile!);
    return tile;
  }

  #keep(hash: string, tile: ImageBitmap | null): void {
    const drop = (old: string) => {
      this.#pixels -= pixelsOf(this.#tiles.get(old));
      this.#tiles.get(old)?.close();
      this.#tiles.delete(old);
    };
    drop(hash);
    for (const oldest of this.#tiles.keys()) {
      if (this.#pixels < MOST_PIXELS_KEPT) break;
      drop(oldest);
    }
    this.#tiles.set(hash, tile);
    this.#pixels += pixelsOf(tile);
  }

  async #load(hash: string, side: number): Promise<ImageBitmap> {
    const image = Object.assign(new Image(), { src: thumbnailAddress(hash) });
    await image.decode();
    const longer = image.width >= image.height ? 'resizeWidth' : 'resizeHeight';
    return createImageBitmap(image, { [longer]: side, resizeQuality: 'medium' });
  }

  fetchWanted(): void {
    while (this.#loading.size < LOADING_AT_ONCE && this.#wanted.length > 0) {
      const [hash, side] = this.#wanted.shift()!;
      if (this.#loading.has(hash)) continue;
      this.#loading.add(hash);
      void this.#load(hash, side)
        .catch(() => null)
        .then((tile) => {
          this.#keep(hash, tile);
          this.#loading.delete(hash);
          this.#onLoad?.();
          this.fetchWanted();
        });
    }
  }
}
