import type { ReactNode } from 'react';
import { EXPLORE_VIEWS, type ViewRequest } from '../../../shared/plots/explore-views.ts';
import { act } from '../../engine/requests.ts';

export function ViewHeading({
  runId,
  request,
  children,
}: {
  runId: number;
  request: ViewRequest;
  children?: ReactNode;
}) {
  const { title, about } = EXPLORE_VIEWS[request.view];
  return (
    <header className="view-heading">
      <h2>{title}</h2>
      {children}
      {(['svg', 'png'] as const).map((format) => (
        <button
          key={format}
          className="link"
          aria-label={`Export ${title} as ${format.toUpperCase()}`}
          onClick={() => act('exportRun', { runId, format, ...request })}
        >
          {format.toUpperCase()}
        </button>
      ))}
      <p className="muted">{about}</p>
    </header>
  );
}
