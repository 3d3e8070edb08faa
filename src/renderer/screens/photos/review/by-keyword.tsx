import { Tags } from 'lucide-react';
import { useRef } from 'react';
import { leafOf } from '../../../../shared/keyword-path.ts';
import type { Scope } from '../../../../shared/queue.ts';
import { EmptyState } from '../../../controls/empty-state.tsx';
import { KeywordField } from '../../../controls/keyword-field.tsx';
import { KeywordName } from '../../../controls/keyword-name.tsx';
import { useKeys } from '../../../controls/use-keys.ts';
import { useAnswer } from '../../../engine/answers.ts';
import { ProposalResults } from './proposal-results.tsx';

const MOST_OFFERED = 30;

function Offers({ onChoose }: { onChoose: (keyword: string) => void }) {
  const { data: all } = useAnswer('vocabulary');
  const taught = all
    ?.filter(({ photoCount, neverSuggest }) => photoCount > 0 && !neverSuggest)
    .sort((a, b) => b.photoCount - a.photoCount);
  return (
    <EmptyState icon={Tags} title="Choose a keyword">
      <p>
        {taught?.length === 0
          ? 'Type any keyword of the vocabulary above, and you get the photos that may deserve it.'
          : 'You get the photos that may deserve it, the surest first, and accept them down to where they stop being right.'}
      </p>
      <div className="offers">
        {taught?.slice(0, MOST_OFFERED).map(({ path, photoCount }) => (
          <button key={path} className="button" onClick={() => onChoose(path)}>
            <KeywordName path={path} /> <span className="count">{photoCount.toLocaleString('en')}</span>
          </button>
        ))}
      </div>
    </EmptyState>
  );
}

export function ByKeyword({
  keyword,
  scope,
  onChoose,
}: {
  keyword?: string;
  scope: Scope;
  onChoose: (keyword: string) => void;
}) {
  const field = useRef<HTMLInputElement>(null);
  useKeys({ k: () => field.current?.focus() });
  function choose(path: string): void {
    field.current?.blur();
    onChoose(path);
  }
  return (
    <div className="browser">
      <div className="filter-bar">
        <div>
          <KeywordField
            ref={field}
            label="Keyword to review"
            placeholder="Choose a keyword (K)"
            onChoose={([path]) => choose(path!)}
          />
          {keyword && <h2 className="one-line">Candidates for “{leafOf(keyword)}”</h2>}
        </div>
      </div>
      {keyword ? (
        <ProposalResults
          key={keyword}
          keyword={keyword}
          {...scope}
          whenEmpty="No photo seems to show it. Give it to a few photos, and look again. People, places, events, dates and terms that judge a person are never suggested by their names alone."
        />
      ) : (
        <Offers onChoose={choose} />
      )}
    </div>
  );
}
