import type { Suggestion } from '../../../shared/domain.ts';
import { fileName } from '../../../shared/file-name.ts';
import { keywordLabel, percent } from '../../controls/format.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';

const MOST_NAMED = 5;

/** The answer to "Why?". */
export function Evidence({ suggestion: { keyword, examples, words, related } }: { suggestion: Suggestion }) {
  const reasons = {
    'Its words': words,
    'Goes with': related.map(keywordLabel),
    Topic: examples.flatMap(({ topic }) => topic ?? []).map(keywordLabel),
    Source: examples.flatMap(({ source }) => source ?? []),
  };
  return (
    <figure className="evidence">
      <div>
        {examples.map((example) => (
          <Thumbnail
            key={example.id}
            photo={example}
            hint={`${fileName(example.file)} · ${percent(example.similarity)} alike`}
          />
        ))}
      </div>
      <figcaption>
        The nearest photos with “{keywordLabel(keyword)}”
        <dl>
          {Object.entries(reasons).map(
            ([name, items]) =>
              items.length > 0 && (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{[...new Set(items)].slice(0, MOST_NAMED).join(', ')}</dd>
                </div>
              ),
          )}
        </dl>
      </figcaption>
    </figure>
  );
}
