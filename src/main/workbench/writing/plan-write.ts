import { basename, dirname, join } from 'node:path';
import { reasonOf } from '../../../shared/user-error.ts';
import type { WriteLine } from '../../../shared/writing.ts';
import { isSameState, stateOf } from '../../files/file-state.ts';
import { extensionOf } from '../../files/picture-extensions.ts';
import { checkReplaceable } from '../../files/replace-file.ts';
import { isRawName, type SiblingsOf } from '../../files/siblings.ts';
import type { Library } from '../../library/library.ts';
import { findPhoto, type StoredPhoto } from '../../library/photos.ts';
import { carriedBy, keywordsRead } from '../../library/readings.ts';
import { listRoots } from '../../library/roots.ts';
import { readCarriers, stampOfCarriers, type Carrier, type Reading } from '../../metadata/carriers.ts';
import { fieldsFor, overruling } from '../../metadata/fields-for-keywords.ts';
import { changedFields, type Fields } from '../../metadata/fields.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import { canEmbed, checkWritable } from '../../metadata/write-metadata.ts';
import { isAtOrInside } from '../../files/is-inside.ts';
import { realPathOf } from '../folders/roots.ts';
import { editsToFollow } from '../folders/take-in-reading.ts';
import type { Workbench } from '../workbench.ts';
import { isSameList, isUnwritten, wantedKeywords } from './wanted-keywords.ts';

export const NEVER_WRITE_HERE = 'Its folder is marked “never write here”';
const OFFLINE = 'The photo is offline, or its file is gone';

/** A change to one file. A new sidecar's carrier has no stamp. */
export interface Edit {
  carrier: Carrier;
  fields: Fields;
  line: WriteLine;
}

export interface Plan {
  photo: StoredPhoto;
  /** Undefined if its files did not have to be read. */
  reading?: Reading;
  edits: Edit[];
  /** The edits' lines, or else one that says why there are none. */
  lines: WriteLine[];
}

/** Whether a file, or what it links to, is under a protected folder. */
export function protectionTest(library: Library): (file: string) => boolean {
  const folders = listRoots(library).flatMap(({ path, isProtected }) =>
    isProtected ? [path, realPathOf(path)] : [],
  );
  return (file) =>
    folders.length > 0 &&
    [file, realPathOf(file), join(realPathOf(dirname(file)), basename(file))].some((path) =>
      folders.some((folder) => isAtOrInside(folder, path)),
    );
}

/** Works out, from each photo's files as they are now, what writing would change. It changes nothing itself. */
export function writePlanner(
  { library, exifTool }: Workbench,
  { embed }: { embed: boolean },
  siblingsOf: SiblingsOf,
): (photo: StoredPhoto) => Promise<Plan> {
  const isProtected = protectionTest(library);

  function lineFor(
    { id, file }: StoredPhoto,
    target: string,
    had: string[],
    wanted: string[],
    isOriginal = target === file,
  ): WriteLine {
    const [add, remove] = [
      wanted.filter((one) => !had.includes(one)),
      had.filter((one) => !wanted.includes(one)),
    ];
    return { photoId: id, file, target, status: 'planned', add, remove, isOriginal };
  }

  function usualTarget(file: string): string {
    const [name, siblings] = [basename(file), siblingsOf(file)];
    const { long, short } = siblings.sidecarsOf(name);
    return embed && !isRawName(name)
      ? file
      : join(dirname(file), long ?? short ?? siblings.newSidecarOf(name));
  }

  /** For one picture of the photo: its sidecars, and then the picture itself if it is to be embedded in. */
  async function editsFor(photo: StoredPhoto, carriers: Carrier[], wanted: string[]): Promise<Edit[]> {
    const [original, sidecars] = [carriers.at(-1)!, carriers.slice(0, -1)];
    const inside = original.metadata ?? { fields: {} };
    const embeds = embed && (await canEmbed(exifTool, original.file));
    const had = keywordsIn(carriers.map(({ metadata }) => metadata?.fields ?? {}));
    if (isSameList(wanted, had) && (!embeds || isSameList(wanted, keywordsIn([inside.fields])))) return [];
    const unsafe = carriers.find(
      ({ problem, metadata, file }) => problem && (embeds || !metadata || file !== original.file),
    );
    if (unsafe)
      throw Object.assign(new Error(`${unsafe.problem}, so it is left as it is`), { target: unsafe.file });

    const insideAfter =
      embeds && !isSameList(wanted, keywordsIn([inside.fields])) ? fieldsFor(wanted, inside) : inside.fields;
    if (!embeds && sidecars.length === 0) {
      const name = siblingsOf(original.file).newSidecarOf(basename(original.file));
      const role = original.role.replace(
        'inside',
        name === `${basename(original.file)}.xmp` ? 'long' : 'short',
      );
      sidecars.push({
        role,
        file: join(dirname(original.file), name),
        picture: original.file,
        stamp: '',
        metadata: { fields: {} },
      });
    }
    const edits = sidecars.map((carrier): Edit => ({
      carrier,
      fields: overruling(fieldsFor(wanted, carrier.metadata!), insideAfter),
      line: lineFor(photo, carrier.file, embeds ? keywordsIn([carrier.metadata!.fields]) : had, wanted),
    }));
    if (embeds)
      edits.unshift({
        carrier: original,
        fields: insideAfter,
        line: lineFor(photo, original.file, keywordsIn([inside.fields]), wanted, true),
      });
    return edits.filter(({ carrier, fields }) => changedFields(carrier.metadata!.fields, fields).length > 0);
  }

  function seemsSettled(photo: StoredPhoto, wanted: string[]): boolean {
    if (isUnwritten(library, photo.id, wanted)) return false;
    if (!embed || (wanted.length === 0 && Object.keys(carriedBy(library, photo.id)).length === 0))
      return true;
    const isNeverEmbedded = isRawName(photo.file) && extensionOf(photo.file) !== 'dng';
    return (
      photo.companion === null &&
      (isNeverEmbedded ||
        isSameList(wanted, keywordsIn([carriedBy(library, photo.id)['picture inside'] ?? {}])))
    );
  }

  return async (photo) => {
    const { id, file } = photo;
    let wanted = wantedKeywords(library, id);
    const state = stateOf(file);
    const alone = (status: WriteLine['status'], reason?: string, target = usualTarget(file)): Plan => {
      const line = reason
        ? lineFor(photo, target, keywordsRead(library, id) ?? [], wanted)
        : lineFor(photo, target, [], []);
      return { photo, edits: [], lines: [{ ...line, status, reason }] };
    };
    const isAsRead =
      isSameState(photo, state) && photo.carriersStamp === stampOfCarriers(file, siblingsOf(file));
    if (seemsSettled(photo, wanted) && (isAsRead || !state)) return alone('unchanged');
    if (isProtected(file))
      return alone('unchanged', seemsSettled(photo, wanted) ? undefined : NEVER_WRITE_HERE);
    if (!state) return alone('failed', OFFLINE);

    const reading = await readCarriers(exifTool, file, siblingsOf(file));
    const { add, remove } = editsToFollow(library, id, reading);
    wanted = [...wantedKeywords(library, id), ...add].filter((keyword) => !remove.includes(keyword));
    let target: string | undefined;
    try {
      const pictures = [...Map.groupBy(reading.carriers, ({ picture }) => picture)];
      if (pictures.some(([picture]) => picture !== file && (findPhoto(library, picture)?.id ?? id) !== id))
        throw new Error('The other half of its RAW and JPEG pair is a photo of its own. Forget one of them');
      const isSettled = !embed && isSameList(wanted, keywordsIn(Object.values(reading.carried)));
      const edits: Edit[] = [];
      for (const [, carriers] of isSettled ? [] : pictures)
        edits.push(...(await editsFor(photo, carriers, wanted)));
      if (edits.some(({ carrier }) => isProtected(carrier.file)))
        return { ...alone('unchanged', NEVER_WRITE_HERE), reading };
      for (const { carrier, fields } of edits) {
        target = carrier.file;
        checkWritable(fields);
        await checkReplaceable(carrier.file);
      }
      return {
        photo,
        reading,
        edits,
        lines: edits.length > 0 ? edits.map(({ line }) => line) : alone('unchanged').lines,
      };
    } catch (error) {
      return {
        ...alone('failed', reasonOf(error), (error as { target?: string }).target ?? target),
        reading,
      };
    }
  };
}
