import { useEffect, useRef, useState } from 'react';
import type { Drawing } from '../../../shared/plots/plot.ts';
import { Tiles } from './tiles.ts';

const REDRAW_FOR_TILES_MS = 120;

/** A plot's land and pictures. As SVG, a thousand of them would be decoded and laid out again at each step of a zoom. */
export function MapCanvas({ plot: { width, height, shapes } }: { plot: Drawing }) {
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
        const box = attributes as Record<'x' | 'y' | 'width' | 'height', number>;
        context.globalAlpha = Number(attributes.opacity ?? 1);
        if (tag === 'path') {
          const path = new Path2D(String(attributes.d));
          context.fillStyle = String(attributes.fill);
          context.strokeStyle = getComputedStyle(canvas.current!).color;
          if (attributes.stroke) context.stroke(path);
          else context.fill(path);
        }
        const tile = hash && tiles.get(hash, Math.max(box.width, box.height) * scale);
        if (!tile) continue;
        const fit = Math.min(box.width / tile.width, box.height / tile.height);
        const [across, down] = [fit * tile.width, fit * tile.height];
        context.drawImage(
          tile,
          box.x + (box.width - across) / 2,
          box.y + (box.height - down) / 2,
          across,
          down,
        );
      }
      tiles.fetchWanted();
    }
    draw();
    tiles.listen(() => (timer ??= window.setTimeout(draw, REDRAW_FOR_TILES_MS)));
    const theme = matchMedia('(prefers-color-scheme: dark)');
    theme.addEventListener('change', draw);
    return () => {
      theme.removeEventListener('change', draw);
      tiles.listen(undefined);
      clearTimeout(timer);
    };
  }, [shapes, tiles, scale]);
  return <canvas ref={canvas} width={width * scale} height={height * scale} aria-hidden />;
}
