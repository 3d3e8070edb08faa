import { pointer, polygonContains, select, zoom as zoomBehaviour, zoomIdentity, type D3ZoomEvent } from 'd3';
import { Minus, Plus } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type PointerEvent } from 'react';
import { fileName } from '../../../shared/file-name.ts';
import { layOutMap } from '../../../shared/plots/map-layout.ts';
import { mapPlot, mapProjection } from '../../../shared/plots/map-plot.ts';
import type { Shape } from '../../../shared/plots/plot.ts';
import type { Exploration } from '../../../shared/topics.ts';
import { Shapes } from '../../charts/plot-view.tsx';
import { IconButton } from '../../controls/icon-button.tsx';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useSize } from '../../controls/use-size.ts';
import { MapCanvas } from './map-canvas.tsx';
import { ViewHeading } from './view-heading.tsx';

type Point = [number, number];

/** A shorter drag is a click. */
const FEWEST_LASSO_POINTS = 5;

interface Props {
  run: Exploration;
  selected: Set<number>;
  onPick: (shape: Shape) => void;
  onLasso: (photoIds: number[]) => void;
}

export function PhotoMap({ run, selected, onPick, onLasso }: Props) {
  const frame = useRef<HTMLElement>(null);
  const { width, height } = useSize(frame);
  const [{ k, x, y }, setZoom] = useState(zoomIdentity);
  const [lasso, setLasso] = useState<Point[]>([]);
  const [hover, setHover] = useState<Point>();
  const layout = useMemo(() => layOutMap(run), [run]);
  const viewport = useMemo(() => ({ width, height, zoom: { k, x, y } }), [width, height, k, x, y]);
  const plot = useMemo(() => mapPlot(run, layout, viewport, { selected }), [run, layout, viewport, selected]);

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

  const projection = mapProjection(layout, viewport);
  const centreOf = (cell: (typeof layout.cells)[number]): Point => [
    projection.x(cell.column + 0.5),
    projection.y(cell.row + 0.5),
  ];
  const pictureAt = (point: Point) =>
    plot.shapes.find(({ photoId, attributes }) => {
      const { x: left, y: top, width: side } = attributes as Record<'x' | 'y' | 'width', number>;
      return (
        photoId && point[0] >= left && point[0] <= left + side && point[1] >= top && point[1] <= top + side
      );
    });
  const hoveredId = hover && pictureAt(hover)?.photoId;
  const hovered = hover && layout.cells.find(({ photo }) => photo.id === hoveredId);

  function onPointerMove(event: PointerEvent): void {
    const point = pointer(event, frame.current);
    const isDrawing = event.buttons === 1 && !event.shiftKey;
    setHover(event.buttons === 0 ? point : undefined);
    if (isDrawing) setLasso((points) => [...points, point]);
    // Captured only now, so that a plain click still reaches the name under it.
    if (isDrawing && lasso.length >= FEWEST_LASSO_POINTS)
      event.currentTarget.setPointerCapture(event.pointerId);
  }
  function onPointerUp(event: PointerEvent): void {
    const clicked =
      event.button === 0 &&
      !event.shiftKey &&
      event.target === event.currentTarget &&
      pictureAt(pointer(event, frame.current));
    if (lasso.length <= FEWEST_LASSO_POINTS && clicked) onPick(clicked);
    if (lasso.length > FEWEST_LASSO_POINTS)
      onLasso(
        layout.cells.filter((cell) => polygonContains(lasso, centreOf(cell))).map(({ photo }) => photo.id),
      );
    setLasso([]);
  }

  return (
    <>
      <ViewHeading runId={run.id} request={{ view: 'map', ...viewport }}>
        <IconButton
          icon={Minus}
          label="Zoom out"
          onClick={() => select(frame.current!).call((all) => zoomer.scaleBy(all, 1 / 1.6))}
        />
        <IconButton
          icon={Plus}
          label="Zoom in"
          onClick={() => select(frame.current!).call((all) => zoomer.scaleBy(all, 1.6))}
        />
      </ViewHeading>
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
        {hovered && (
          <div className="map-hover" style={{ [hover[0] < width / 2 ? 'right' : 'left']: 8 }}>
            <Thumbnail photo={hovered.photo} />
            <strong className="one-line">
              {layout.islands.find(({ topicId }) => topicId === hovered.topicId)!.name}
            </strong>
            <small className="one-line">{fileName(hovered.photo.file)}</small>
          </div>
        )}
      </figure>
    </>
  );
}
