import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { contentsOf, PARTS_FOLDER, SAVED_PAGE, type Contents } from '../../files/saved-pages.ts';
import { corpusThatHasSeen } from '../../library/collected.ts';
import { freeCorpusName } from '../../library/corpora.ts';
import type { Workbench } from '../workbench.ts';

const SAYS_NOTHING = /^(index|default|home|page)$/i;

/** A page's folder of parts is left out if the page came too, since it is read with its page. */
export async function sortDropped(paths: string[]): Promise<Record<Contents, string[]>> {
  const stems = new Set(
    paths.filter((path) => SAVED_PAGE.test(path)).map((path) => path.replace(SAVED_PAGE, '')),
  );
  const sorted: Record<Contents, string[]> = { pages: [], photos: [], either: [] };
  for (const path of paths)
    if (!(PARTS_FOLDER.test(path) && stems.has(path.replace(PARTS_FOLDER, ''))))
      sorted[await contentsOf(path)].push(path);
  return sorted;
}

/** The corpus that these saved pages went to before, or else a name that no other corpus has. */
export function corpusForSaved({ library }: Workbench, path: string): string {
  const [name, parent] = [basename(path).replace(SAVED_PAGE, ''), basename(dirname(path))];
  const names = [SAYS_NOTHING.test(name) ? parent : name, `${parent}/${name}`];
  return (
    corpusThatHasSeen(library, pathToFileURL(path).href) ??
    freeCorpusName(
      library,
      names.map((one) => `Saved pages: ${one}`),
    )
  );
}
