import './charts.css';
import { createElement, useRef } from 'react';
import type { Plot } from '../../shared/plots/plot.ts';
import { useWidth } from '../controls/use-width.ts';

/** Draws a plot at the width that there is. */
export function PlotView({ layOut }: { layOut: (width: number) => Plot }) {
  const frame = useRef<HTMLElement>(null);
  const width = useWidth(frame);
  const plot = width > 0 && layOut(width);
  return (
    <figure ref={frame} className="plot">
      {plot && (
        <>
          <figcaption>{plot.title}</figcaption>
          <svg width="100%" height={plot.height} aria-hidden>
            {plot.shapes.map(({ tag, attributes, text }, key) =>
              createElement(tag, { ...attributes, key }, text),
            )}
          </svg>
        </>
      )}
    </figure>
  );
}
