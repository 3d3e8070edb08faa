import { useEffect, useRef, useState } from 'react';
import type { Plot } from '../../../shared/plots/plot.ts';
import { Tiles } from './tiles.ts';

const REDRAW_FOR_TILES_MS = 120;

/** A plot's land and pictures. As SVG, a thousand of them would be decoded and laid out again at each step of a zoom. */
export function MapCanvas({ plot: { width, height, shapes } }: { plot: Plot }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [tiles] = useState(() => new Tiles());
  const scale = window.devicePixelRatio;
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    let timer: number | undefined;
    function draw(): void {
      timer = undefined;
      context.reset();
      context.scale(scale, scale);
      tiles.beginFrame();
      for (const { tag, attributes, hash } of shapes) {
        const { x, y, width: side, opacity } = attributes as Record<string, number>;
        context.globalAlpha = opacity ?? 1;
        if (tag === 'path') {
          context.fillStyle = String(attributes.fill);
          context.fill(new Path2D(String(attributes.d)));
        }
        const tile = hash && tiles.get(hash, side! * scale);
        if (tile) context.drawImage(tile, x!, y!, side!, side!);
      }
      tiles.fetchWanted();
    }
    draw();
    tiles.listen(() => (timer ??= window.setTimeout(draw, REDRAW_FOR_TILES_MS)));
    return () => {
      tiles.listen(undefined);
      clearTimeout(timer);
    };
  }, [shapes, tiles, scale]);
  return <canvas ref={canvas} width={width * scale} height={height * scale} aria-hidden />;
}
