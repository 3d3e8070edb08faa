import './explore.css';
import { Compass, Download } from 'lucide-react';
import { useState } from 'react';
import { Choice } from '../../controls/choice.tsx';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { act } from '../../engine/requests.ts';
import type { ScreenProps } from '../../shell/place.ts';
import { LinkedViews } from './linked-views.tsx';

export function ExploreScreen({ goTo }: ScreenProps) {
  const { data: runs } = useAnswer('runs');
  const [chosenId, choose] = useState<string>();
  const run = runs?.find(({ id }) => String(id) === chosenId) ?? runs?.[0];
  return (
    <div className="screen explore-screen">
      <header className="toolbar">
        <h1>Explore</h1>
        {runs && run && (
          <>
            <Choice
              label="Corpus"
              options={Object.fromEntries(runs.map(({ id, name }) => [id, name]))}
              value={String(run.id)}
              onChoose={choose}
            />
            {(
              [
                ['html', 'Report'],
                ['csv', 'Table'],
              ] as const
            ).map(([format, name]) => (
              <button
                key={format}
                className="button"
                title={`Export as ${format.toUpperCase()}`}
                onClick={() => act('exportRun', { runId: run.id, format, view: 'map' })}
              >
                <Download /> {name}
              </button>
            ))}
          </>
        )}
      </header>
      {run && <LinkedViews key={run.id} runId={run.id} goTo={goTo} />}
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
