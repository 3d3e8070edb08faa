import { Compass, Download } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Exploration, Viewport } from '../../../shared/exploration.ts';
import { ancestorsOf, markedLabel } from '../../../shared/plots/groups.ts';
import type { Shape } from '../../../shared/plots/plot.ts';
import { withDescendants } from '../../../shared/topics.ts';
import { Select } from '../../controls/choice.tsx';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useAnswer } from '../../engine/answers.ts';
import { act } from '../../engine/requests.ts';
import type { GoTo } from '../../shell/place.ts';
import { Figure, type Export } from './figure.tsx';
import { MapPane } from './map-pane.tsx';
import { SelectionPanel } from './selection-panel.tsx';
import { useScene } from './use-scene.ts';
import { useViewState } from './use-view-state.ts';

interface Props {
  latestId: number;
  goTo: GoTo;
  /** The start of the toolbar. */
  children: ReactNode;
}

function Views({ run, latestId, goTo, children }: Props & { run: Exploration }) {
  const [state, change] = useViewState(run.id, latestId);
  const { scene, focus, problems } = useScene(run, state);
  const { pair, opened = [] } = scene.state;
  const all = withDescendants(run.topics);
  const viewport = useRef<Viewport>(undefined);
  const others = useRef<HTMLDivElement>(null);
  const exportAs: Export = (what) =>
    act('exportRun', { ...scene.state, viewport: viewport.current, runId: run.id, ...what });

  const select = (selected: number[], foundBy?: string) => change({ selected, foundBy });
  const opening = (id: number) => [...new Set([...opened, ...ancestorsOf(run, id).map((topic) => topic.id)])];
  function pick({ topicId, photoId, opens }: Pick<Shape, 'topicId' | 'photoId' | 'opens'>): void {
    if (opens) return change({ opened: [...opened, opens] });
    if (photoId) return select([photoId]);
    const { photos } =
      scene.groups.find((group) => group.topicId === topicId) ?? all.find(({ id }) => id === topicId)!;
    change({ opened: opening(topicId!), pair: undefined });
    select(photos.map(({ id }) => id));
  }
  function compare(side: number, id: number): void {
    const chosen = id === pair![1 - side] ? pair!.toReversed() : pair!.with(side, id);
    change({ pair: chosen as [number, number], opened: opening(id) });
  }
  useKeys({ escape: () => select([]) });

  const figure = { scene, problems, onExport: exportAs, onPick: pick };
  return (
    <>
      <header className="toolbar">
        {children}
        <button
          className="button"
          title="Export every view as one HTML page"
          onClick={() => exportAs({ format: 'html' })}
        >
          <Download /> Report
        </button>
        <button
          className="button"
          title="Export each photo’s topic as CSV"
          onClick={() => exportAs({ format: 'csv' })}
        >
          <Download /> Table
        </button>
      </header>
      <MapPane
        {...figure}
        onChange={change}
        onSelect={(...selection) => {
          select(...selection);
          others.current!.scrollTo({ top: 0 });
        }}
        onViewport={(shown) => (viewport.current = shown)}
      />
      <div ref={others} className="other-views">
        {scene.selected.size > 0 && (
          <Figure
            view="selection"
            {...figure}
            lead={
              <SelectionPanel
                scene={scene}
                focus={focus}
                goTo={goTo}
                onSelect={select}
                onRegrouped={() => change({ pair: undefined })}
                onExport={exportAs}
              />
            }
          />
        )}
        <Figure
          view="senses"
          {...figure}
          lead={
            pair && (
              <div className="pair">
                {pair.map((id, side) => (
                  <Select
                    key={side}
                    label={side ? 'Second sense' : 'First sense'}
                    value={id}
                    onChoose={(other) => compare(side, Number(other))}
                  >
                    {all.map((topic) => (
                      <option key={topic.id} value={topic.id}>
                        {[...ancestorsOf(run, topic.id), topic].map((one) => markedLabel(one)).join(' › ')}
                      </option>
                    ))}
                  </Select>
                ))}
              </div>
            )
          }
        />
        <Figure view="graph" {...figure} />
        <Figure view="matrices" {...figure} />
      </div>
    </>
  );
}

export function LinkedViews({ runId, ...rest }: Props & { runId: number }) {
  const { data: run, error } = useAnswer('explore', runId);
  if (run) return <Views run={run} {...rest} />;
  return (
    <>
      <header className="toolbar">{rest.children}</header>
      <EmptyState icon={Compass} title={error ? 'The map could not be drawn' : 'Drawing the map…'}>
        {error && <p>{error.message}</p>}
      </EmptyState>
    </>
  );
}
