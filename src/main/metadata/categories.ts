// ACDSee keeps its keywords as a tree of XML inside one XMP text, and digiKam reads and writes that too.
import sax from 'sax';
import { escapeXml } from '../../shared/escape-xml.ts';
import { LEVEL_SEPARATOR, levelsOf } from '../../shared/keyword-path.ts';

/** The paths of the assigned categories. Programs do not escape their names, so it is read leniently. */
export function readCategories(tree: string): string[] {
  const parser = sax.parser(false);
  const open: { name: string; isAssigned: boolean }[] = [];
  const assigned: (typeof open)[] = [];
  parser.onerror = () => parser.resume();
  parser.onopentag = ({ name, attributes }) => {
    if (name !== 'CATEGORY') return;
    open.push({ name: '', isAssigned: String(attributes.ASSIGNED) === '1' });
    if (open.at(-1)!.isAssigned) assigned.push([...open]);
  };
  parser.ontext = (text) => {
    if (open.length > 0) open.at(-1)!.name += text;
  };
  parser.onclosetag = (name) => {
    if (name === 'CATEGORY') open.pop();
  };
  parser.write(tree).close();
  return assigned.map((levels) => levels.map(({ name }) => name.trim()).join(LEVEL_SEPARATOR));
}

function branches(paths: string[][]): string {
  const categories = [...Map.groupBy(paths, ([name]) => name!)].map(([name, same]) => {
    const under = same.flatMap(([, ...rest]) => (rest.length > 0 ? [rest] : []));
    return `<Category Assigned="${Number(under.length < same.length)}">${escapeXml(name)}${branches(under)}</Category>`;
  });
  return categories.join('');
}

export const asCategories = (paths: string[]): string =>
  `<Categories>${branches(paths.map(levelsOf))}</Categories>`;
