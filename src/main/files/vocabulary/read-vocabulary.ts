import { reasonOf, UserError } from '../../../shared/user-error.ts';
import { extensionOf } from '../picture-extensions.ts';
import { readText } from '../read-text.ts';
import type { Concept } from './concept.ts';
import { parseKeywordList } from './lightroom-list.ts';
import { readSkos } from './read-skos.ts';

async function read(file: string, language: string): Promise<Concept[]> {
  const extension = extensionOf(file.replace(/\.gz$/i, ''));
  if (/^(rdf|xml|owl|skos)$/.test(extension)) return readSkos(file, true, language);
  if (/^(ttl|nt|n3)$/.test(extension)) return readSkos(file, false, language);
  const text = /^(txt|)$/.test(extension) ? await readText(file) : undefined;
  if (text === undefined || /^\s*(<\?xml|<rdf:|@prefix )/.test(text))
    throw new Error(
      'Its name must end in .txt for a Lightroom keyword list, or in .ttl, .nt or .rdf for SKOS',
    );
  return parseKeywordList(text);
}

export async function readVocabulary(file: string, language = 'en'): Promise<Concept[]> {
  try {
    const concepts = await read(file, language.toLowerCase());
    if (concepts.length === 0) throw new Error('It holds no term');
    return concepts;
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot use the vocabulary ${file}: ${reasonOf(error).replace(/\.$/, '')}.`, {
      cause: error,
    });
  }
}
