import { ChevronLeft, ChevronRight } from 'lucide-react';
import { fullName, markedLabel } from '../../../shared/plots/groups.ts';
import { swatchShape } from '../../../shared/plots/plot.ts';
import type { MapScene, Scene } from '../../../shared/plots/scene.ts';
import { plural } from '../../../shared/plural.ts';
import { withDescendants } from '../../../shared/topics.ts';
import { Shapes } from '../../charts/plot-view.tsx';
import { keywordLabel } from '../../controls/format.ts';
import type { FigureProps } from './figure.tsx';
import type { ChangeView } from './use-view-state.ts';

interface Props extends Pick<FigureProps, 'onPick'> {
  scene: Scene;
  map: MapScene;
  onSelect: (photoIds: number[]) => void;
  onChange: ChangeView;
}

/** Each entry selects its photos. Sub-topics are opened and closed here. */
export function MapLegend({ scene: { run, groups, state }, map, onPick, onSelect, onChange }: Props) {
  const { opened = [] } = state;
  const { border } = map.layout;
  const openable = groups.filter(({ children }) => children.length > 0);
  const open = withDescendants(run.topics).filter(
    ({ id, children }) => opened.includes(id) && children.length > 0,
  );
  return (
    <ul className="map-legend" aria-label="Legend">
      {map.categories.map(({ name, parent, swatch, photos, topicId }) => (
        <li key={topicId ?? name}>
          <button
            title={name}
            onClick={() => (topicId ? onPick({ topicId }) : onSelect(photos.map(({ id }) => id)))}
          >
            <svg width={12} height={12} aria-hidden>
              <Shapes shapes={[swatchShape(swatch, 6, 6)]} />
            </svg>
            <span className="one-line">{keywordLabel(fullName({ name, parent }))}</span>{' '}
            <span className="count">{photos.length}</span>
          </button>
        </li>
      ))}
      {border.size > 0 && (
        <li>
          <button
            title="At least half of the photos most like each are in other topics"
            onClick={() => onSelect([...border])}
          >
            <span className="ring" /> On a border <span className="count">{border.size}</span>
          </button>
        </li>
      )}
      {openable.map(({ topicId, name, children }) => (
        <li key={`open ${topicId}`}>
          <button
            className="link"
            title={children.map((child) => markedLabel(child)).join(', ')}
            onClick={() => onPick({ opens: topicId })}
          >
            <span className="one-line">
              Open {plural(children.length, 'sub-topic')} of {name}
            </span>{' '}
            <ChevronRight />
          </button>
        </li>
      ))}
      {open.map((topic) => (
        <li key={`close ${topic.id}`}>
          <button
            className="link"
            onClick={() => {
              const closed = withDescendants([topic]).map(({ id }) => id);
              onChange({ opened: opened.filter((id) => !closed.includes(id)), pair: undefined });
            }}
          >
            <ChevronLeft /> <span className="one-line">Close {markedLabel(topic)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
