import './charts.css';
import { createElement, useRef } from 'react';
import { thumbnailAddress } from '../../shared/addresses.ts';
import type { Plot, Shape } from '../../shared/plots/plot.ts';
import { useSize } from '../controls/use-size.ts';

export function Shapes({ shapes, onPick }: { shapes: Shape[]; onPick?: (shape: Shape) => void }) {
  return shapes.map((shape, index) => {
    const { tag, attributes, text, hash, hint, topicId, photoId, opens } = shape;
    const picking = onPick &&
      (topicId ?? photoId ?? opens) !== undefined && { className: 'pickable', onClick: () => onPick(shape) };
    const props = {
      ...attributes,
      ...picking,
      key: photoId ? `photo ${photoId}` : index,
      href: hash && thumbnailAddress(hash),
    };
    return createElement(tag, props, text, hint && <title>{hint}</title>);
  });
}

interface Props {
  layOut: (width: number) => Plot | undefined;
  onPick?: (shape: Shape) => void;
  /** Where the page has a heading for it already. */
  hideTitle?: boolean;
}

/** Draws a plot at the width that there is. */
export function PlotView({ layOut, onPick, hideTitle }: Props) {
  const frame = useRef<HTMLElement>(null);
  const { width } = useSize(frame);
  const plot = width > 0 ? layOut(width) : undefined;
  return (
    <figure ref={frame} className="plot" aria-label={plot?.title}>
      {plot && !hideTitle && <figcaption>{plot.title}</figcaption>}
      {plot && (
        <svg width="100%" height={plot.height}>
          <Shapes shapes={plot.shapes} onPick={onPick} />
        </svg>
      )}
    </figure>
  );
}
