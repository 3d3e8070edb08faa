import type { Suggestion, Ground } from '../../../shared/domain.ts';
import { fileName } from '../../../shared/file-name.ts';
import { keywordLabel, percent } from '../../controls/format.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';

const MOST_NAMED = 5;

const GROUNDS: Record<Ground, string> = {
  name: 'what its name means',
  examples: 'these photos, which have it',
  text: 'this photo’s own words',
};

/** The answer to "Why?". */
export function Evidence({ suggestion: { examples, words, related, restsOn } }: { suggestion: Suggestion }) {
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
        From {new Intl.ListFormat('en').format(restsOn.map((ground) => GROUNDS[ground]))}.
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
