import { UserError } from '../../../shared/user-error.ts';
import { stateOf } from '../../files/file-state.ts';
import { hashFile } from '../../files/hash-file.ts';
import { addExportedFile, isExportedFile } from '../../library/exports.ts';
import type { Workbench } from '../workbench.ts';

export interface ExportTarget {
  file: string;
  /** The user has agreed to replace whatever is there. */
  overwrite?: boolean;
}

/** Throws if an export would replace anything but an earlier one of this library's, as that was written. */
export async function checkTarget({ library }: Workbench, { file, overwrite }: ExportTarget): Promise<void> {
  if (overwrite || !stateOf(file)?.size || isExportedFile(library, await hashFile(file))) return;
  throw new UserError(`${file} exists, and is not an unchanged export of this library. Name another file.`, {
    commandHint: 'To replace it, add --overwrite.',
  });
}

/** Every export goes through here. */
export async function exportTo(
  workbench: Workbench,
  target: ExportTarget,
  write: () => Promise<void>,
): Promise<void> {
  const { library } = workbench;
  await checkTarget(workbench, target);
  await write();
  const hash = await hashFile(target.file);
  library.write(null, () => addExportedFile(library, hash));
}
