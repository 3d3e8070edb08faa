import { greatest, sort } from 'd3';
import { useQuery } from '@tanstack/react-query';
import { Compass } from 'lucide-react';
import { useState } from 'react';
import { EXPLORE_VIEWS } from '../../../shared/plots/explore-views.ts';
import type { Shape } from '../../../shared/plots/plot.ts';
import { plural } from '../../../shared/plural.ts';
import { topicLabel, type Exploration } from '../../../shared/topics.ts';
import { PlotView } from '../../charts/plot-view.tsx';
import { Choice } from '../../controls/choice.tsx';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { keptQuery } from '../../engine/answers.ts';
import type { GoTo } from '../../shell/place.ts';
import { PhotoMap } from './photo-map.tsx';
import { ViewHeading } from './view-heading.tsx';

/** The two most selected topics. Failing that, one and the topic that shares most of its themes. */
function pairToCompare(
  { topics, graph, clusters }: Exploration,
  focus: number[],
): [number, number] | undefined {
  const first = focus[0] ?? topics[0]?.id;
  const clusterOf = (id?: number) => clusters.findIndex(({ topicId }) => topicId === id);
  const shared = (id: number) =>
    graph?.B.reduce((sum, row) => sum + (row[clusterOf(first)] ?? 0) * (row[clusterOf(id)] ?? 0), 0) ?? 0;
  const second =
    focus[1] ??
    greatest(
      topics.map(({ id }) => id).filter((id) => id !== first),
      shared,
    );
  return first !== undefined && second !== undefined ? [first, second] : undefined;
}

function Views({ run, goTo }: { run: Exploration; goTo: GoTo }) {
  // The one selection: some photos, and with them the topics that they are in.
  const [selected, select] = useState(new Set<number>());
  const [order, setOrder] = useState<number[]>([]);
  const counts = run.topics.map(({ id, photos }) => ({
    id,
    count: photos.filter((photo) => selected.has(photo.id)).length,
  }));
  const focus = sort(
    counts.filter(({ count }) => count > 0),
    ({ id }) => order.indexOf(id),
    ({ count }) => -count,
  ).map(({ id }) => id);
  const pair = pairToCompare(run, focus);
  const { data: contrast } = useQuery({ ...keptQuery('contrast', pair!), enabled: pair !== undefined });

  function selectTopics(ids: number[]): void {
    setOrder(ids);
    select(
      new Set(
        run.topics.filter(({ id }) => ids.includes(id)).flatMap(({ photos }) => photos.map(({ id }) => id)),
      ),
    );
  }
  const pick = ({ topicId, photoId }: Shape) =>
    photoId ? select(new Set([photoId])) : selectTopics([topicId!]);
  useKeys({ escape: () => selectTopics([]) });

  const names = Object.fromEntries(run.topics.map((topic) => [topic.id, topicLabel(topic)]));
  const view = (name: 'senses' | 'graph' | 'matrices') => (
    <section>
      <ViewHeading runId={run.id} request={{ view: name, pair }}>
        {name === 'senses' &&
          pair?.map((id, side) => (
            <Choice
              key={side}
              label={side ? 'Second sense' : 'First sense'}
              options={names}
              value={String(id)}
              onChoose={(other) => selectTopics([...new Set(pair.with(side, Number(other)))])}
            />
          ))}
      </ViewHeading>
      <PlotView
        hideTitle
        layOut={(width) => EXPLORE_VIEWS[name].layOut({ run, contrast, focus }, width)}
        onPick={pick}
      />
    </section>
  );

  return (
    <>
      <section className="map-pane">
        <PhotoMap run={run} selected={selected} onPick={pick} onLasso={(ids) => select(new Set(ids))} />
        <footer>
          <output className="one-line">
            {selected.size > 0
              ? `${plural(selected.size, 'photo')} selected${focus.length > 0 ? ' in ' : ''}${focus.map((id) => names[id]).join(', ')}`
              : 'Drag to lasso, scroll to zoom, Shift-drag to move.'}
          </output>
          {focus.length > 0 && (
            <button className="link" onClick={() => goTo({ screen: 'topics', topicId: focus[0] })}>
              Open in Topics
            </button>
          )}
          {selected.size > 0 && (
            <button className="link" onClick={() => selectTopics([])}>
              Clear
            </button>
          )}
        </footer>
      </section>
      <div className="other-views">
        {pair && view('senses')}
        {run.graph ? view('graph') : <p className="muted">This method builds no graph.</p>}
        {run.graph && view('matrices')}
      </div>
    </>
  );
}

export function LinkedViews({ runId, goTo }: { runId: number; goTo: GoTo }) {
  const { data: run, error } = useQuery(keptQuery('explore', runId));
  if (run) return <Views run={run} goTo={goTo} />;
  return (
    <EmptyState icon={Compass} title={error ? 'The map could not be drawn' : 'Drawing the map…'}>
      {error && <p>{error.message}</p>}
    </EmptyState>
  );
}
