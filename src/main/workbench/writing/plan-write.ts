import { basename, dirname, join } from 'node:path';
import { without } from '../../../shared/lists.ts';
import { reasonOf } from '../../../shared/user-error.ts';
import type { Work } from '../../../shared/work.ts';
import type { WriteLine } from '../../../shared/writing.ts';
import { stateOf } from '../../files/file-state.ts';
import { extensionOf } from '../../files/picture-extensions.ts';
import { isRawName, type SiblingsOf } from '../../files/siblings.ts';
import { editedTexts } from '../../library/descriptions.ts';
import { isAsRecorded } from '../../library/file-identities.ts';
import { fileWritesFor } from '../../library/file-writes.ts';
import type { StoredPhoto } from '../../library/photos.ts';
import { carriedBy, keywordsRead } from '../../library/photo-fields.ts';
import { readCarriers, roleOf, stampOfCarriers, type Carrier } from '../../metadata/carriers.ts';
import { fieldsFor, sidecarFieldsFor } from '../../metadata/fields-for-keywords.ts';
import { changedFields, type Fields } from '../../metadata/fields.ts';
import { keywordsIn } from '../../metadata/keywords-in-fields.ts';
import { differingTexts, textChange, writableTexts, type TextChange } from '../../metadata/record-texts.ts';
import { canEmbed, checkWritable, recordIn } from '../../metadata/write-metadata.ts';
import { ownMetadata, type OwnMetadata } from '../folders/left-sidecars.ts';
import { partStrangers } from '../folders/pairs.ts';
import { whatIsAt } from '../folders/same-picture.ts';
import { isOutOfStep, outsideChanges } from '../folders/take-in-metadata.ts';
import type { Workbench } from '../workbench.ts';
import type { PlannedMove } from './move-sidecars.ts';
import { NEVER_WRITE_HERE, protectionTest } from './protection.ts';
import { isSameList, isUnwritten, wantedKeywords } from './wanted-keywords.ts';

const OFFLINE = 'The photo is offline, or its file is gone';
export const NAME_TAKEN = 'Another picture has taken its name. Rescan its folder';

/** A change to one file. A new sidecar's carrier has no stamp. */
export interface Edit {
  carrier: Carrier;
  fields: Fields;
  texts?: TextChange;
  line: WriteLine;
}

export interface Plan {
  photo: StoredPhoto & { hasNewPixels?: boolean };
  /** Undefined if its files did not have to be read. */
  inFiles?: OwnMetadata;
  edits: Edit[];
  /** The edits' lines, or else one that says why there are none. */
  lines: WriteLine[];
}

/**
 * Works out, from each photo's files as they are now, what writing would change. It changes nothing itself. The
 * `moves` of sidecars have been made, or will be.
 */
export function writePlanner(
  workbench: Workbench,
  {
    embed,
    withTexts,
    moves,
    siblingsOf,
  }: { embed: boolean; withTexts?: boolean; moves: PlannedMove[]; siblingsOf: SiblingsOf },
  work: Work,
): (photo: StoredPhoto) => Promise<Plan> {
  const { library, exifTool } = workbench;
  const isProtected = protectionTest(library);
  const vacated = new Set(moves.map(({ from }) => from));
  // One that only makes way for a moment, in a ring of renames, is not listed.
  const lasting = moves.filter(({ isHome, to }) => isHome || !vacated.has(to));
  const movesByPhoto = Map.groupBy(lasting, ({ photoId, besideId }) => besideId ?? photoId);

  const textsFor = ({ id }: StoredPhoto) => (withTexts ? writableTexts(editedTexts(library, id)) : {});
  const hasTexts = (photo: StoredPhoto) => Object.keys(textsFor(photo)).length > 0;

  function lineFor(
    { id, file }: StoredPhoto,
    target: string,
    had: string[],
    wanted: string[],
    isOriginal = target === file,
  ): WriteLine {
    const add = without(wanted, had);
    const remove = without(had, wanted);
    return { photoId: id, file, target, status: 'planned', add, remove, isOriginal };
  }

  function usualTarget(file: string): string {
    const name = basename(file);
    const siblings = siblingsOf(file);
    const { long, short } = siblings.sidecarsOf(name);
    return embed && !isRawName(name)
      ? file
      : join(dirname(file), long ?? short ?? siblings.newSidecarOf(name));
  }

  function areInStep({ id }: StoredPhoto, carriers: Carrier[], wanted: string[]): boolean {
    const writes = fileWritesFor(library, id);
    return (
      isSameList(wanted, keywordsIn(carriers.map(({ metadata }) => metadata?.fields ?? {}))) &&
      !carriers.some((carrier) => isOutOfStep(carrier, wanted, writes))
    );
  }

  /** For one picture of the photo: its sidecars, and then the picture itself if it is to be embedded in. */
  async function editsFor(photo: StoredPhoto, carriers: Carrier[], wanted: string[]): Promise<Edit[]> {
    const original = carriers.at(-1)!;
    const sidecars = carriers.slice(0, -1);
    const inside = original.metadata ?? { fields: {} };
    const embeds = embed && (await canEmbed(exifTool, original.file));
    const had = keywordsIn(carriers.map(({ metadata }) => metadata?.fields ?? {}));
    const isInsideRight = isSameList(wanted, keywordsIn([inside.fields]));
    const texts = textsFor(photo);
    // Programs read a sidecar in place of its picture.
    const read = embeds || sidecars.length === 0 ? carriers : sidecars;
    const lacksTexts = read.some(({ metadata }) => differingTexts(metadata?.record, texts).length > 0);
    if (areInStep(photo, carriers, wanted) && (!embeds || isInsideRight) && !lacksTexts) return [];
    const unsafe = carriers.find(
      ({ problem, metadata, file }) => problem && (embeds || !metadata || file !== original.file),
    );
    if (unsafe)
      throw Object.assign(new Error(`${unsafe.problem}, so it is left as it is`), { target: unsafe.file });

    const insideAfter = embeds && !isInsideRight ? fieldsFor(wanted, inside) : inside.fields;
    if (!embeds && sidecars.length === 0) {
      const name = siblingsOf(original.file).newSidecarOf(basename(original.file));
      sidecars.push({
        role: roleOf(original.file, name === `${basename(original.file)}.xmp` ? 'long' : 'short'),
        file: join(dirname(original.file), name),
        picture: original.file,
        stamp: '',
        metadata: { fields: {} },
      });
    }
    const edits = sidecars.map((carrier): Edit => ({
      carrier,
      fields: sidecarFieldsFor(wanted, carrier.metadata!.fields, insideAfter),
      line: lineFor(
        photo,
        carrier.file,
        embeds || isSameList(had, wanted) ? keywordsIn([carrier.metadata!.fields]) : had,
        wanted,
      ),
    }));
    if (embeds)
      edits.unshift({
        carrier: original,
        fields: insideAfter,
        line: lineFor(photo, original.file, keywordsIn([inside.fields]), wanted, true),
      });
    for (const edit of lacksTexts ? edits : []) {
      edit.texts = textChange(await recordIn(exifTool, edit.carrier), texts);
      if (edit.texts) edit.line.texts = edit.texts.after;
    }
    return edits.filter(
      ({ carrier, fields, line }) =>
        line.texts ||
        carrier.isOutdated ||
        carrier.isTooOpen ||
        changedFields(carrier.metadata!.fields, fields).length > 0,
    );
  }

  function seemsSettled(photo: StoredPhoto, wanted: string[]): boolean {
    if (isUnwritten(library, photo.id, wanted) || hasTexts(photo)) return false;
    if (!embed || (wanted.length === 0 && Object.keys(carriedBy(library, photo.id)).length === 0))
      return true;
    const isNeverEmbedded = isRawName(photo.file) && extensionOf(photo.file) !== 'dng';
    return (
      photo.companion === null &&
      (isNeverEmbedded ||
        isSameList(wanted, keywordsIn([carriedBy(library, photo.id)['picture inside'] ?? {}])))
    );
  }

  /** The edits' lines. A sidecar that is moved to its photo has one too, from what programs found there before. */
  function linesFor(photo: StoredPhoto, edits: Edit[], wanted: string[]): WriteLine[] {
    const lines = new Map(edits.map(({ line }) => [line.target, line]));
    for (const { left, to, displaced, isHome } of movesByPhoto.get(photo.id) ?? []) {
      const line = {
        ...lineFor(photo, to, displaced, isHome ? wanted : []),
        movedFrom: left.file,
        isSetAside: !isHome,
      };
      lines.set(to, Object.assign(lines.get(to) ?? line, line));
    }
    return [...lines.values()];
  }

  async function checkedEdits(photo: StoredPhoto, inFiles: OwnMetadata, wanted: string[]): Promise<Edit[]> {
    const beside = inFiles.carriers.filter(({ file }) => !inFiles.elsewhere.includes(file));
    const edits: Edit[] = [];
    if (embed || hasTexts(photo) || !areInStep(photo, beside, wanted)) {
      for (const [, carriers] of Map.groupBy(beside, ({ picture }) => picture))
        edits.push(...(await editsFor(photo, carriers, wanted)));
    }
    const inTheWay = inFiles.foreign.find((file) => !vacated.has(file));
    if (inTheWay)
      throw Object.assign(new Error('It is another photo’s sidecar, and cannot be moved to it'), {
        target: inTheWay,
      });
    for (const { carrier, fields, texts } of edits) {
      if (isProtected(carrier.file)) continue;
      await checkWritable(carrier, fields, texts?.after).catch((error: Error) => {
        throw Object.assign(error, { target: carrier.file });
      });
    }
    return edits;
  }

  return async (stored) => {
    const { id, file } = stored;
    const siblings = siblingsOf(file);
    const state = stateOf(file);
    let wanted = wantedKeywords(library, id);
    const alone = (status: WriteLine['status'], reason?: string, target = usualTarget(file)): Plan => {
      const line = reason
        ? lineFor(stored, target, keywordsRead(library, id) ?? [], wanted)
        : lineFor(stored, target, [], []);
      return { photo: stored, edits: [], lines: [{ ...line, status, reason }] };
    };
    if (state) await partStrangers(workbench, file, siblings, work);
    const isAsRead =
      isAsRecorded(library, stored, state) && stored.carriersStamp === stampOfCarriers(file, siblings);
    const isSettled = seemsSettled(stored, wanted) && !movesByPhoto.has(id);
    if (isSettled && (isAsRead || !state)) return alone('unchanged');
    if (isProtected(file)) return alone('unchanged', isSettled ? undefined : NEVER_WRITE_HERE);
    const found = await whatIsAt(workbench, stored, work);
    if (found === 'nothing') return alone('failed', OFFLINE);
    if (found === 'another picture') return alone('failed', NAME_TAKEN);

    const photo = { ...stored, hasNewPixels: found === 'an edit' };
    const inFiles = ownMetadata(library, id, await readCarriers(exifTool, file, siblings));
    const outside = outsideChanges(library, photo, inFiles);
    wanted = without([...wanted, ...outside.added], outside.removed);
    let plan: Plan;
    try {
      const edits = await checkedEdits(photo, inFiles, wanted);
      const lines = linesFor(photo, edits, wanted);
      if (edits.some(({ carrier }) => isProtected(carrier.file))) plan = alone('unchanged', NEVER_WRITE_HERE);
      else plan = lines.length > 0 ? { photo, edits, lines } : alone('unchanged');
    } catch (error) {
      plan = alone('failed', reasonOf(error), (error as { target?: string }).target);
    }
    if (Object.values(outside).flat().length > 0) plan.lines[0]!.outside = outside;
    return { ...plan, photo, inFiles };
  };
}
