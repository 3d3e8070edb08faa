import {
  least,
  pointer,
  polygonContains,
  select,
  zoom as zoomBehaviour,
  zoomIdentity,
  type D3ZoomEvent,
} from 'd3';
import { Minus, Plus } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import type { Viewport } from '../../../shared/exploration.ts';
import { fileName } from '../../../shared/file-name.ts';
import { groupsByPhoto, LEFT_OUT, type Group } from '../../../shared/plots/groups.ts';
import type { Cell } from '../../../shared/plots/map-layout.ts';
import { mapPlot, mapProjection } from '../../../shared/plots/map-plot.ts';
import type { MapScene } from '../../../shared/plots/scene.ts';
import { Shapes } from '../../charts/plot-view.tsx';
import { IconButton } from '../../controls/icon-button.tsx';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useSize } from '../../controls/use-size.ts';
import type { FigureProps } from './figure.tsx';
import { MapCanvas } from './map-canvas.tsx';

type Point = [number, number];

/** A shorter drag is a click. */
const FEWEST_LASSO_POINTS = 5;
const DOT_REACH = 6;
const ZOOM_STEP = 1.6;

interface Props extends Pick<FigureProps, 'onPick'> {
  map: MapScene;
  groups: Group[];
  selected: Set<number>;
  dotsOnly?: boolean;
  onSelect: (photoIds: number[]) => void;
  onViewport: (viewport: Viewport) => void;
  /** More tools, beside those for zooming. */
  children: ReactNode;
}

export function PhotoMap({
  map: { layout, categoryOf },
  groups,
  selected,
  dotsOnly,
  onPick,
  onSelect,
  onViewport,
  children,
}: Props) {
  const frame = useRef<HTMLElement>(null);
  const { width, height } = useSize(frame);
  const [{ k, x, y }, setZoom] = useState(zoomIdentity);
  const [lasso, setLasso] = useState<Point[]>([]);
  const [hover, setHover] = useState<{ cell: Cell; isLeft: boolean }>();
  const viewport = useMemo(() => ({ width, height, zoom: { k, x, y } }), [width, height, k, x, y]);
  const plot = useMemo(
    () => mapPlot(layout, viewport, { categoryOf, selected, dotsOnly }),
    [layout, viewport, categoryOf, selected, dotsOnly],
  );
  const groupOf = useMemo(() => groupsByPhoto(groups), [groups]);
  useEffect(() => {
    onViewport(viewport);
  }, [onViewport, viewport]);

  const [zoomer] = useState(() =>
    zoomBehaviour<HTMLElement, unknown>()
      .scaleExtent([1, 80])
      .filter((event: MouseEvent) => event.type === 'wheel' || event.shiftKey || event.button === 1)
      .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => setZoom(event.transform)),
  );
  useEffect(
    () =>
      void select(frame.current!).call(
        zoomer.translateExtent([
          [0, 0],
          [width, height],
        ]),
      ),
    [zoomer, width, height],
  );
  const zoomBy = (factor: number) => select(frame.current!).call((all) => zoomer.scaleBy(all, factor));

  const projection = mapProjection(layout, viewport);
  /** A dot or a picture, whichever lies on top. */
  function cellAt([across, down]: Point): Cell | undefined {
    const id = plot.shapes.find(({ photoId, attributes }) => {
      const box = attributes as Record<'x' | 'y' | 'width' | 'height', number>;
      return (
        photoId &&
        across >= box.x &&
        across <= box.x + box.width &&
        down >= box.y &&
        down <= box.y + box.height
      );
    })?.photoId;
    const pictured = id ? layout.cells.find(({ photo }) => photo.id === id) : undefined;
    if (layout.isPacked || (pictured && plot.shapes.findLast(({ tag }) => tag !== 'text')?.photoId))
      return pictured;
    const distance = (cell: Cell) =>
      (projection.x(cell.x) - across) ** 2 + (projection.y(cell.y) - down) ** 2;
    const dot = least(layout.cells, distance);
    return dot && distance(dot) <= DOT_REACH ** 2 ? dot : pictured;
  }

  function onPointerMove(event: PointerEvent): void {
    const point = pointer(event, frame.current);
    const isDrawing = event.buttons === 1 && !event.shiftKey;
    const cell = event.buttons === 0 ? cellAt(point) : undefined;
    setHover(cell && { cell, isLeft: point[0] > width / 2 });
    if (isDrawing) setLasso((points) => [...points, point]);
    // Captured only now, so that a plain click still reaches the name under it.
    if (isDrawing && lasso.length >= FEWEST_LASSO_POINTS)
      event.currentTarget.setPointerCapture(event.pointerId);
  }
  function onPointerUp(event: PointerEvent): void {
    setLasso([]);
    const isLasso = lasso.length > FEWEST_LASSO_POINTS;
    if (!isLasso && (event.button !== 0 || event.shiftKey || event.target !== event.currentTarget)) return;
    const cells = isLasso
      ? layout.cells.filter((cell) => polygonContains(lasso, [projection.x(cell.x), projection.y(cell.y)]))
      : [cellAt(pointer(event, frame.current)) ?? []].flat();
    const ids = new Set(cells.map(({ photo }) => photo.id));
    const adds = event.ctrlKey || event.metaKey;
    if (event.altKey) onSelect([...selected.difference(ids)]);
    else if (adds) onSelect([...(isLasso ? selected.union(ids) : selected.symmetricDifference(ids))]);
    else if (isLasso || ids.size > 0) onSelect([...ids]);
  }

  return (
    <figure ref={frame} className="photo-map" aria-label="Map">
      {width > 0 && <MapCanvas plot={plot} />}
      <svg
        onPointerDown={(event) => setLasso([pointer(event, frame.current)])}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerLeave={() => setHover(undefined)}
      >
        <Shapes shapes={plot.shapes.filter(({ tag }) => tag === 'text')} onPick={onPick} />
        <polygon className="lasso" points={lasso.join(' ')} />
      </svg>
      <div className="map-tools">
        {children}
        <IconButton icon={Minus} label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={Plus} label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
      </div>
      {hover && (
        <div className="map-hover" style={{ [hover.isLeft ? 'left' : 'right']: 8 }}>
          <Thumbnail photo={hover.cell.photo} />
          <strong className="one-line">{(groupOf.get(hover.cell.photo.id) ?? LEFT_OUT).name}</strong>
          <small className="one-line">{fileName(hover.cell.photo.file)}</small>
          <small>Ctrl or ⌘ adds, and Alt takes away.</small>
        </div>
      )}
    </figure>
  );
}
