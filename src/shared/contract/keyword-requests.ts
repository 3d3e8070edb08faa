import { z } from 'zod';
import { KEYWORD_KINDS, type Keyword, type Decided } from '../domain.ts';
import type { Completion, KeywordDetail, KeywordQuality } from '../review.ts';
import { request, nothing, text } from './request.ts';

const paths = z.array(text).min(1);

export const KEYWORD_REQUESTS = {
  vocabulary: request<Keyword[]>('taggings', 'vocabulary')(nothing),
  completeKeyword: request<Completion[]>(
    'taggings',
    'vocabulary',
  )(z.object({ typed: text, withHeadings: z.boolean().optional(), outside: z.array(text).optional() })),
  /** For each text, the paths of the keywords that it may stand for. */
  keywordsMeant: request<string[][]>()(z.array(text)),
  addTerms: request<Decided>()(paths),
  keywordDetail: request<KeywordDetail>('photos', 'taggings', 'vocabulary')(text),
  keywordQuality: request<KeywordQuality | null>()(text),
  reshapeKeyword: request<Decided>()(
    z.object({
      paths,
      change: z.enum(['rename', 'move', 'merge']),
      to: text,
      isNew: z.boolean().optional(),
    }),
  ),
  changeSynonyms: request<Decided>()(z.object({ path: text, add: z.array(text), remove: z.array(text) })),
  neverSuggest: request<Decided>()(z.object({ paths, never: z.boolean() })),
  markBranch: request<Decided>()(z.object({ paths, kind: z.enum(KEYWORD_KINDS) })),
  addStarterVocabulary: request<Decided>()(nothing),
  /** Answers with the keyword's path. */
  keywordForPhrase: request<string>()(text),
  closeVocabulary: request<Decided>()(z.boolean()),
  acceptProposed: request<Decided>()(paths),
};
