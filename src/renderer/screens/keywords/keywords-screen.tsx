import './keywords.css';
import { Tags } from 'lucide-react';
import { useState } from 'react';
import type { KeywordKind } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { Choice } from '../../controls/choice.tsx';
import { EmptyState } from '../../controls/empty-state.tsx';
import { keywordLabel } from '../../controls/format.ts';
import { useAnswer } from '../../engine/answers.ts';
import { act, decide } from '../../engine/requests.ts';
import type { ScreenProps } from '../../shell/place.ts';

const MOST_SHOWN = 500;
const FEWEST_FOR_SENSES = 6;
const INDENT = 20;

const KINDS: Record<KeywordKind, string> = {
  subjects: 'Subjects',
  people: 'People',
  places: 'Places',
  events: 'Events',
  dates: 'Dates',
};

export function KeywordsScreen({ overview: { isVocabularyClosed }, goTo }: ScreenProps) {
  const { data: all } = useAnswer('vocabulary');
  const [filter, setFilter] = useState('');
  const matching = all?.filter(({ path }) => path.toLowerCase().includes(filter.trim().toLowerCase())) ?? [];

  return (
    <div className="screen keywords-screen">
      <header className="toolbar">
        <h1>Keywords</h1>
        <span className="muted">{all && plural(matching.length, 'keyword')}</span>
        <label title="A topic’s word that matches no term then becomes a candidate">
          <input
            type="checkbox"
            checked={isVocabularyClosed}
            onChange={() => decide('closeVocabulary', !isVocabularyClosed)}
          />{' '}
          Closed vocabulary
        </label>
        <input
          type="search"
          aria-label="Find a keyword"
          placeholder="Find a keyword"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      </header>
      {all?.length === 0 ? (
        <EmptyState icon={Tags} title="No keywords yet">
          <p>Import a keyword table, approve a topic, or type a keyword on a photo.</p>
        </EmptyState>
      ) : (
        <div className="vocabulary">
          <p className="muted">
            Say what a branch holds. People and dates are never suggested by looks alone: a text or the folder
            must support them. Places and events need that, or a photo of the same scene.
          </p>
          <table className="table">
            <thead>
              <tr>
                <th colSpan={2}>Keyword</th>
                <th>Photos</th>
                <th>Holds</th>
              </tr>
            </thead>
            <tbody>
              {matching
                .slice(0, MOST_SHOWN)
                .map(({ id, path, name, branchKind, photoCount, isCandidate, synonyms }) => (
                  <tr key={id}>
                    <th
                      scope="row"
                      style={{ paddingLeft: filter ? 0 : INDENT * (path.split('|').length - 1) }}
                    >
                      {filter ? keywordLabel(path) : name} <small>{synonyms.join(', ')}</small>{' '}
                      {isCandidate && (
                        <button
                          className="badge"
                          title="Accept it into the vocabulary"
                          onClick={() => decide('acceptCandidate', path)}
                        >
                          Candidate: accept
                        </button>
                      )}
                    </th>
                    <td>
                      {photoCount >= FEWEST_FOR_SENSES && (
                        <button
                          className="link"
                          aria-label={`Find the senses of ${path}`}
                          onClick={() => {
                            act('findSenses', path);
                            goTo({ screen: 'topics', awaitsRun: true });
                          }}
                        >
                          Find the senses
                        </button>
                      )}
                    </td>
                    <td className="count">{photoCount > 0 && photoCount.toLocaleString('en')}</td>
                    <td className={branchKind}>
                      <Choice
                        label={`What ${path} holds`}
                        options={KINDS}
                        value={branchKind}
                        onChoose={(kind) => decide('markBranch', { path, kind })}
                      />
                    </td>
                  </tr>
                ))}
            </tbody>
          </table>
          {matching.length > MOST_SHOWN && (
            <p className="muted">These are the first {MOST_SHOWN}. Search to find the others.</p>
          )}
        </div>
      )}
    </div>
  );
}
