import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { extensionOf, PICTURE_EXTENSIONS, RAW_EXTENSIONS } from './picture-extensions.ts';

const DEVELOPED = new Set(['jpg', 'jpeg', 'heic', 'heif']);

/** Other programs pair files and name sidecars by extension, so here that decides and not the content. */
export const isRawName = (name: string): boolean => RAW_EXTENSIONS.has(extensionOf(name));

/** Google Takeout cuts the names of its JSON files to this, before their number and extension. */
const TAKEOUT_NAME_LENGTH = 46;

const stemOf = (name: string) => name.replace(/(?<=.)\.[^.]*$/, '');
const loosely = (name: string) => name.normalize().toLowerCase();

/** The files of one folder: which are the RAW and JPEG of a pair, and whose each sidecar is. */
export class Siblings {
  /** It has no RAW file and no sidecar. */
  isPlain: boolean;
  readonly #names: string[];
  readonly #jsonFiles: Set<string>;
  /** The stems of RAW and JPEG files that share a name, and not a picture. */
  readonly #parted = new Set<string>();
  #groups: Record<'byStem' | 'byName' | 'sidecars', Map<string, string[]>> | undefined;

  constructor(names: string[]) {
    this.#names = names.filter((name) => !name.startsWith('.'));
    this.#jsonFiles = new Set(this.#names.filter((name) => name.endsWith('.json')));
    this.isPlain = !this.#names.some((name) => extensionOf(name) === 'xmp' || isRawName(name));
  }

  #group(kind: 'byStem' | 'byName' | 'sidecars', key: string): string[] {
    if (!this.#groups) {
      const pictures = this.#names.filter((name) => PICTURE_EXTENSIONS.has(extensionOf(name)));
      const sidecars = this.#names.filter((name) => extensionOf(name) === 'xmp');
      const byStem = (names: string[]) => Map.groupBy(names, (name) => loosely(stemOf(name)));
      this.#groups = {
        byStem: byStem(pictures),
        byName: Map.groupBy(pictures, loosely),
        sidecars: byStem(sidecars),
      };
    }
    return this.#groups[kind].get(loosely(key)) ?? [];
  }

  /** For a sidecar that we have just made. */
  add(sidecar: string): void {
    const same = this.#group('sidecars', stemOf(sidecar));
    if (!same.includes(sidecar)) this.#groups!.sidecars.set(loosely(stemOf(sidecar)), [...same, sidecar]);
    this.isPlain = false;
  }

  /** From now on, this file and its namesake are no pair. */
  part(name: string): void {
    this.#parted.add(loosely(stemOf(name)));
  }

  /** The other half, if this is half of a pair. */
  companionOf(name: string): string | undefined {
    if (this.isPlain || this.#parted.has(loosely(stemOf(name)))) return undefined;
    const same = this.#group('byStem', stemOf(name));
    const halves = [same.filter(isRawName), same.filter((one) => DEVELOPED.has(extensionOf(one)))];
    const pair = halves.every(({ length }) => length === 1) ? halves.flat() : [];
    return pair.includes(name) ? pair.find((one) => one !== name) : undefined;
  }

  /** `photo.xmp` belongs to the only picture with that stem, or else to the only RAW file. */
  #ownsShortName(name: string): boolean {
    const stem = stemOf(name);
    const others = this.#group('byStem', stem).filter((one) => one !== name);
    if (this.#group('byName', stem).some((one) => one !== name)) return false;
    return stem !== name && (others.length === 0 || (isRawName(name) && !others.some(isRawName)));
  }

  /** `photo.jpg.xmp` is the long one, and `photo.xmp` the short. The picture itself may be gone. */
  sidecarsNamedAfter(name: string): { long?: string; short?: string } {
    if (this.isPlain) return {};
    const find = (stem: string, mayDifferInCase: boolean) => {
      const found = this.#group('sidecars', stem);
      return found.find((one) => stemOf(one) === stem) ?? (mayDifferInCase ? found[0] : undefined);
    };
    const long = find(name, this.#group('byName', name).length < 2);
    const short = stemOf(name) === name ? undefined : find(stemOf(name), true);
    return { ...(long && { long }), ...(short && { short }) };
  }

  /** Those of them that are its own. */
  sidecarsOf(name: string): { long?: string; short?: string } {
    const { short, ...rest } = this.sidecarsNamedAfter(name);
    return short && this.#ownsShortName(name) ? { ...rest, short } : rest;
  }

  /** Google Takeout's file for a picture. An edited copy shares its original's, and "a(1).jpg" has "a.jpg(1).json". */
  takeoutOf(name: string): string | undefined {
    if (this.#jsonFiles.size === 0) return undefined;
    const [, stem, number = '', extension] = /^(.*?)(?:-edited)?(\(\d+\))?(\.[^.]*)?$/s.exec(name)!;
    const namesFor = (picture: string, suffix: string) =>
      [`${picture}.supplemental-metadata`, picture].map(
        (start) => `${start.slice(0, TAKEOUT_NAME_LENGTH)}${suffix}.json`,
      );
    return [...namesFor(name, ''), ...namesFor(`${stem}${extension}`, number)].find((one) =>
      this.#jsonFiles.has(one),
    );
  }

  /** The pictures that a program would show this sidecar with. */
  picturesOf(sidecar: string): string[] {
    return [...this.#group('byName', stemOf(sidecar)), ...this.#group('byStem', stemOf(sidecar))];
  }

  newSidecarOf(name: string, wantsShort = isRawName(name)): string {
    return `${wantsShort && this.#ownsShortName(name) ? stemOf(name) : name}.xmp`;
  }

  /** Each sidecar that is not read because several pictures have its stem, with those pictures. */
  ambiguousSidecars(): [sidecar: string, pictures: string[]][] {
    return this.#names
      .filter((name) => extensionOf(name) === 'xmp')
      .flatMap((sidecar) => {
        const pictures = this.#group('byStem', stemOf(sidecar));
        const isOwned =
          this.#group('byName', stemOf(sidecar)).length > 0 ||
          pictures.some((one) => this.#ownsShortName(one));
        return pictures.length > 1 && !isOwned ? [[sidecar, pictures] as [string, string[]]] : [];
      });
  }
}

export type SiblingsOf = (file: string) => Siblings;

/** Lists each folder once. `listed` has those that a scan has read already. */
export function siblingFinder(listed = new Map<string, Siblings>()): SiblingsOf {
  function list(folder: string): string[] {
    try {
      return readdirSync(folder);
    } catch {
      return [];
    }
  }
  return (file) => {
    const folder = dirname(file);
    if (!listed.has(folder)) listed.set(folder, new Siblings(list(folder)));
    return listed.get(folder)!;
  };
}
