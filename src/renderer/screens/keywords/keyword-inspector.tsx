import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { AddField } from '../../controls/add-field.tsx';
import type { Keyword } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { keywordLabel, percent } from '../../controls/format.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { KeyButton } from '../../controls/key-button.tsx';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useRested } from '../../controls/use-rested.ts';
import { keptQuery, useSteadyAnswer } from '../../engine/answers.ts';
import { act, decide } from '../../engine/requests.ts';
import type { GoTo } from '../../shell/place.ts';
import { KeywordActions } from './keyword-actions.tsx';
import { KeywordRules } from './keyword-rules.tsx';

const FEWEST_FOR_SENSES = 6;
const EXAMPLES_SHOWN = 8;
/** Measuring takes a second, which passing by with the arrow keys should not start. */
const REST_MS = 250;

function Measures({ path }: { path: string }) {
  const { data: measures, error } = useQuery({
    ...keptQuery('keywordQuality', path),
    enabled: useRested(path, REST_MS) === path,
  });
  const figure = (share: number | null | undefined, name: string, meaning: string) => (
    <div>
      <strong>
        {measures === undefined && !error ? '…' : typeof share === 'number' ? percent(share) : '–'}
      </strong>{' '}
      {name}
      <small>{meaning}</small>
    </div>
  );
  return (
    <div
      className="measures"
      title="Measured on your own keywords, holding each photo out in turn with its burst and its folder"
    >
      {figure(
        measures?.precision,
        'precision',
        measures?.precision === null
          ? 'is unknown until it is sure of some photos, and others have other keywords'
          : 'of its sure suggestions are right',
      )}
      {figure(measures?.recall, 'recall', 'of its photos would be found')}
    </div>
  );
}

function Synonyms({ path, synonyms }: Pick<Keyword, 'path' | 'synonyms'>) {
  return (
    <section>
      <h3>Synonyms</h3>
      {synonyms.length > 0 && (
        <ul className="chips" aria-label="Synonyms">
          {synonyms.map((synonym) => (
            <li key={synonym}>
              <span className="one-line">{synonym}</span>
              <IconButton
                icon={X}
                label={`Remove ${synonym}`}
                onClick={() => decide('changeSynonyms', { path, add: [], remove: [synonym] })}
              />
            </li>
          ))}
        </ul>
      )}
      <AddField
        aria-label="Add a synonym"
        placeholder="Add a synonym"
        onAdd={(add) => decide('changeSynonyms', { path, add, remove: [] })}
      />
    </section>
  );
}

export function KeywordInspector({
  keyword,
  parent,
  goTo,
}: {
  keyword: Keyword;
  parent?: Keyword;
  goTo: GoTo;
}) {
  const { path, name, photoCount, neverSuggest, synonyms } = keyword;
  const { data: detail } = useSteadyAnswer('keywordDetail', path);
  const facts = [
    ['scope note', detail?.scopeNote],
    ['also under', detail?.otherParents.map(keywordLabel).join('\n')],
    [
      'other languages',
      detail?.translations
        .flatMap(({ role, text, language }) => (role === 'name' ? `${text} (${language})` : []))
        .join('\n'),
    ],
    ['URI', detail?.uri],
  ].filter(([, text]) => text);
  const findSenses = () => {
    act('findSenses', path);
    goTo({ screen: 'topics', awaitsRun: true });
  };
  return (
    <aside className="inspector keyword-inspector" aria-label="Selected keyword">
      <h2>{name}</h2>
      {path !== name && <p className="muted">{keywordLabel(path)}</p>}
      <KeywordActions keywords={[keyword]} />
      <section>
        <h3>
          {photoCount > 0 ? plural(photoCount, 'example') : 'No examples yet'}
          <button className="link" onClick={() => goTo({ screen: 'photos', keyword: path })}>
            Show photos
          </button>
        </h3>
        <div className="examples">
          {detail?.examples.slice(0, EXAMPLES_SHOWN).map((photo) => (
            <Thumbnail key={photo.id} photo={photo} />
          ))}
        </div>
        {photoCount > 1 && !neverSuggest && <Measures path={path} />}
        <div className="buttons">
          {!keyword.isHeading && !neverSuggest && (
            <KeyButton
              label="Review candidates"
              shortcut="b"
              onPress={() => goTo({ screen: 'photos', review: 'keyword', keyword: path })}
            />
          )}
          {photoCount >= FEWEST_FOR_SENSES && (
            <button className="button" onClick={findSenses}>
              Find the senses
            </button>
          )}
        </div>
      </section>
      <Synonyms path={path} synonyms={synonyms} />
      <KeywordRules keywords={[keyword]} parent={parent} />
      <dl className="texts">
        {facts.map(([field, text]) => (
          <div key={field}>
            <dt>{field}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </aside>
  );
}
