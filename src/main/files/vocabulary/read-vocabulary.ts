import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { reasonOf, UserError } from '../../../shared/user-error.ts';
import { extensionOf } from '../picture-extensions.ts';
import { readText } from '../read-text.ts';
import type { Concept } from './concept.ts';
import { parseKeywordList } from './lightroom-list.ts';
import { isRdfXml, readSkos } from './read-skos.ts';
import { isThesaurusText, isThesaurusXml, parseThesaurusText, parseThesaurusXml } from './thesaurus.ts';

/** The files of a Getty download that say something of its terms. Its others are sources, contributors and history. */
const GETTY_PART = /^[A-Z]+Out_(1Subjects|2Terms|HierarchicalRels|ScopeNotes|ObsoleteSubjects)\.nt(\.gz)?$/i;
const gettyPrefixOf = (file: string) => /^[A-Z]+Out_(?!Full)/i.exec(basename(file))?.[0];
const isSkos = (file: string) => isRdfXml(file) || /\.(ttl|nt|n3)(\.gz)?$/i.test(file);

/** No one file of a Getty download makes sense alone, so each stands for all, and so does their folder. */
async function partsOf(path: string): Promise<string[]> {
  const isFolder = (await stat(path)).isDirectory();
  const prefix = isFolder ? '' : gettyPrefixOf(path);
  if (prefix === undefined) return [path];
  const folder = isFolder ? path : dirname(path);
  const all = (await readdir(folder)).sort().map((name) => join(folder, name));
  const getty = all.filter((file) => GETTY_PART.test(basename(file)) && basename(file).startsWith(prefix));
  return getty.length > 0 ? getty : isFolder ? all.filter(isSkos) : [path];
}

const startOf = async (file: string) =>
  (await buffer(createReadStream(file, { end: 20_000 }))).toString().replaceAll('\0', '');

async function read(paths: string[], language: string): Promise<Concept[]> {
  const files = [...new Set((await Promise.all(paths.map(partsOf))).flat())];
  const [file = ''] = files;
  if (files.length === 1 && extensionOf(file) === 'xml' && isThesaurusXml(await startOf(file)))
    return parseThesaurusXml(await readText(file));
  if (files.every(isSkos)) return readSkos(files, language);
  if (files.length > 1)
    throw new Error('Only SKOS files can be parts of one vocabulary. Import the others one at a time');
  const text = /^(txt|)$/.test(extensionOf(file)) ? await readText(file) : undefined;
  if (text === undefined || /^\s*(<\?xml|<rdf:|<THESAURUS|@prefix )/.test(text))
    throw new Error(
      'Its name must end in .txt for a Lightroom keyword list, in .txt or .xml for TGM, or in .ttl, .nt or .rdf for SKOS',
    );
  return isThesaurusText(text) ? parseThesaurusText(text) : parseKeywordList(text);
}

/** Several files, or a folder of them, are the parts of one vocabulary. */
export async function readVocabulary(paths: string[], language = 'en'): Promise<Concept[]> {
  try {
    const concepts = await read(paths, language.toLowerCase());
    if (concepts.length > 0) return concepts;
    throw new Error(
      paths.some(gettyPrefixOf)
        ? 'It holds no term by itself. Keep the download’s Subjects, Terms and HierarchicalRels files in one folder'
        : 'It holds no term',
    );
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Cannot use the vocabulary ${paths.join(', ')}: ${reasonOf(error).replace(/\.$/, '')}.`,
      {
        cause: error,
      },
    );
  }
}
