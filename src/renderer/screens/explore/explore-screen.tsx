import './explore.css';
import { Compass } from 'lucide-react';
import { useState } from 'react';
import { Choice } from '../../controls/choice.tsx';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useAnswer } from '../../engine/answers.ts';
import type { ScreenProps } from '../../shell/place.ts';
import { LinkedViews } from './linked-views.tsx';
import { runLeft } from './use-view-state.ts';

export function ExploreScreen({ goTo }: ScreenProps) {
  const { data: runs } = useAnswer('runs');
  const [chosenId, choose] = useState<number>();
  const latestId = runs?.[0]?.id;
  const chosen = runs?.find(({ id }) => id === (chosenId ?? runLeft(latestId))) ?? runs?.[0];
  return (
    <div className="screen explore-screen">
      {runs && chosen ? (
        <LinkedViews key={chosen.id} runId={chosen.id} latestId={latestId!} goTo={goTo}>
          <h1>Explore</h1>
          <Choice
            label="Corpus"
            options={Object.fromEntries(runs.map(({ id, name }) => [id, name]))}
            value={String(chosen.id)}
            onChoose={(id) => choose(Number(id))}
          />
        </LinkedViews>
      ) : (
        <header className="toolbar">
          <h1>Explore</h1>
        </header>
      )}
      {runs?.length === 0 && (
        <EmptyState icon={Compass} title="Nothing to explore yet">
          <p>
            Discover the topics of a corpus, and see here why its words and pictures fall apart as they do.
          </p>
          <button className="button primary" onClick={() => goTo({ screen: 'topics' })}>
            Go to Topics
          </button>
        </EmptyState>
      )}
    </div>
  );
}
