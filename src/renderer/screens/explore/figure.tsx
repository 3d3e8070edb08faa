import { useRef, type ReactNode } from 'react';
import type { Payload } from '../../../shared/contract/contract.ts';
import type { ViewName } from '../../../shared/exploration.ts';
import { EXPLORE_VIEWS } from '../../../shared/plots/explore-views.ts';
import type { Shape } from '../../../shared/plots/plot.ts';
import type { Scene } from '../../../shared/plots/scene.ts';
import { Shapes } from '../../charts/plot-view.tsx';
import { useSize } from '../../controls/use-size.ts';

export type Export = (what: Pick<Payload<'exportRun'>, 'format' | 'view' | 'table'>) => void;

export interface FigureProps {
  scene: Scene;
  problems: Partial<Record<ViewName, Error | null>>;
  onExport: Export;
  onPick: (picked: Pick<Shape, 'topicId' | 'photoId' | 'opens'>) => void;
}

/** A view that shows nothing offers no export. */
export function ViewHeading({ view, onExport }: { view: ViewName; onExport?: Export }) {
  const { title } = EXPLORE_VIEWS[view];
  return (
    <header className="view-heading">
      <h2>{title}</h2>
      {onExport &&
        (['svg', 'png', 'csv'] as const).map((format) => (
          <button
            key={format}
            className="link"
            aria-label={`Export ${title} as ${format.toUpperCase()}`}
            onClick={() => onExport(format === 'csv' ? { format, table: view } : { format, view })}
          >
            {format.toUpperCase()}
          </button>
        ))}
    </header>
  );
}

export function Figure({
  view,
  scene,
  problems,
  lead,
  onExport,
  onPick,
}: FigureProps & { view: ViewName; lead?: ReactNode }) {
  const frame = useRef<HTMLElement>(null);
  const { width, height } = useSize(frame);
  const { title, about, draw } = EXPLORE_VIEWS[view];
  const drawn = width > 0 ? draw(scene, width) : undefined;
  const plot = drawn && 'shapes' in drawn ? drawn : undefined;
  const nothing = drawn && 'nothing' in drawn ? drawn.nothing : undefined;
  return (
    <section aria-label={title}>
      <ViewHeading view={view} onExport={plot && onExport} />
      {lead}
      {/* It keeps its height while it waits, so that the views under it do not jump. */}
      <figure
        ref={frame}
        className="plot"
        aria-label={title}
        aria-busy={!drawn}
        style={{ minHeight: drawn ? 0 : height }}
      >
        {plot ? (
          <>
            <svg width="100%" height={plot.height}>
              <Shapes shapes={plot.shapes} onPick={onPick} />
            </svg>
            <small>{about(scene)}</small>
          </>
        ) : (
          <p className="muted">{nothing ?? problems[view]?.message ?? 'Counting…'}</p>
        )}
      </figure>
    </section>
  );
}
