import './charts.css';
import { useRef } from 'react';
import { topicLabel, type ComplexGraph, type TopicDetail } from '../../shared/domain.ts';
import { plural } from '../../shared/plural.ts';
import { percent } from '../controls/format.ts';
import { Thumbnail } from '../controls/thumbnail.tsx';
import { useWidth } from '../controls/use-width.ts';
import { CLUSTER_SIZE, layOutComplexGraph, type Link } from './complex-graph-layout.ts';

const LABEL_INDENT = 12;

function links(all: Link[], explain: (strength: number) => string) {
  return all.map(({ key, path, width, strength, isFocused }) => (
    <path key={key} d={path} strokeWidth={width} className={isFocused ? 'focused' : ''}>
      <title>{explain(strength)}</title>
    </path>
  ));
}

/** Lines are SVG. Labels lie over them as HTML, which can shorten a long one. */
export function ComplexGraphChart({
  detail,
  onSelect,
}: {
  detail: TopicDetail & { graph: ComplexGraph };
  onSelect: (id: number) => void;
}) {
  const { graph, topic, siblings } = detail;
  const frame = useRef<HTMLElement>(null);
  const width = useWidth(frame);
  const { height, labelEnd, themes, clusters, ribbons, arcs } = layOutComplexGraph(
    graph,
    topic.cluster,
    width,
  );
  const clusterCount = graph.P[0]!.length;

  return (
    <figure ref={frame} className="complex-graph" aria-label="Complex graph">
      <div style={{ height, visibility: width > 0 ? 'visible' : 'hidden' }}>
        <svg width={width} height={height} aria-hidden>
          {links(arcs, (strength) => `These themes occur together: ${strength.toFixed(2)} (Wang Eq. 2)`)}
          {links(ribbons, (strength) => `This theme is ${percent(strength)} of those photos (Wang Eq. 3)`)}
          {themes.map(({ theme, x, y, radius, isFocused }) => (
            <circle key={theme} cx={x} cy={y} r={radius} className={isFocused ? 'focused' : ''} />
          ))}
        </svg>
        {themes.map(({ theme, x, y, words, isFocused }) => (
          <span
            key={theme}
            className={`theme one-line ${isFocused ? 'focused' : ''}`}
            style={{ left: x + LABEL_INDENT, top: y, width: Math.max(0, labelEnd - x - LABEL_INDENT) }}
            title={words.join(', ')}
          >
            {words.slice(0, 3).join(', ') || 'photos that look alike'}
          </span>
        ))}
        {clusters.map(({ cluster, x, y }) => {
          const its = siblings.find((sibling) => sibling.cluster === cluster);
          return (
            its && (
              <button
                key={cluster}
                className="cluster"
                aria-current={its.id === topic.id}
                style={{ left: x, top: y, height: CLUSTER_SIZE }}
                onClick={() => onSelect(its.id)}
              >
                <Thumbnail photo={its.photos[0]!} />
                <strong className="one-line">{topicLabel(its)}</strong>
                <small className="one-line">{plural(its.photoCount, 'photo')}</small>
              </button>
            )
          );
        })}
      </div>
      {clusters.length < clusterCount && (
        <figcaption>
          This topic and the {clusters.length - 1} closest to it, of {clusterCount}.
        </figcaption>
      )}
    </figure>
  );
}
