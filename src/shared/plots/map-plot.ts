import { sort } from 'd3-array';
import type { RunDetail } from '../topics.ts';
import type { MapLayout } from './map-layout.ts';
import { label, picture, shape, shorten, textWidth, topicColours, type Plot, type Shape } from './plot.ts';

export interface Viewport {
  width: number;
  height: number;
  /** As d3-zoom gives it. */
  zoom?: { k: number; x: number; y: number };
}

const MARGIN = 26;
const SMALLEST_PICTURE = 12;
const LABEL = { widest: 150, height: 15 };

/** From the map's units to pixels. `size` is a photo's side. */
export function mapProjection(
  { bounds }: MapLayout,
  { width, height, zoom = { k: 1, x: 0, y: 0 } }: Viewport,
) {
  const fit = Math.max(
    Math.min((width - 2 * MARGIN) / bounds.width, (height - 2 * MARGIN) / bounds.height),
    0.1,
  );
  return {
    size: zoom.k * fit,
    x: (column: number) => zoom.x + zoom.k * (width / 2 + fit * (column - bounds.left - bounds.width / 2)),
    y: (row: number) => zoom.y + zoom.k * (height / 2 + fit * (row - bounds.top - bounds.height / 2)),
  };
}

/** Larger islands are named first, and a name that would touch another waits for a closer zoom. */
function islandLabels(
  { islands }: MapLayout,
  { x, y }: ReturnType<typeof mapProjection>,
  block: number,
): Shape[] {
  const taken: { x: number; y: number; half: number }[] = [];
  return sort(islands, ({ size }) => -size).flatMap(({ name, topicId, ...island }) => {
    const text = shorten(name, LABEL.widest);
    const box = {
      x: x(island.x),
      y: y(block * Math.floor(island.top / block)) - 11,
      half: textWidth(text) / 2 + 3,
    };
    if (
      taken.some(
        (other) =>
          Math.abs(other.x - box.x) < other.half + box.half && Math.abs(other.y - box.y) < LABEL.height,
      )
    )
      return [];
    taken.push(box);
    return [
      {
        ...label(text, box.x, box.y, { textAnchor: 'middle', fontWeight: 600 }),
        topicId: topicId ?? undefined,
      },
    ];
  });
}

/** Draws only what is in view. Where that is too many photos, one picture stands for a block of them. */
export function mapPlot(
  run: Pick<RunDetail, 'topics'>,
  layout: MapLayout,
  viewport: Viewport,
  { selected = new Set<number>(), mostPictures = 1200 } = {},
): Plot {
  const { width, height } = viewport;
  const projection = mapProjection(layout, viewport);
  const { size, x, y } = projection;
  const colourOf = topicColours(run.topics);
  const visible = layout.cells.filter(
    ({ column, row }) => x(column) > -size && x(column) < width && y(row) > -size && y(row) < height,
  );
  const block = Math.ceil(Math.max(SMALLEST_PICTURE / size, Math.sqrt(visible.length / mostPictures), 1));
  const side = block * size;
  const rim = Math.min(Math.max(0.07 * block * size, 1), 4);
  const blocks = [
    ...Map.groupBy(
      visible,
      ({ column, row }) => Math.floor(column / block) * 2 ** 14 + Math.floor(row / block),
    ).values(),
  ].map((cells) => {
    const { photo, topicId, column, row } = cells.find((cell) => selected.has(cell.photo.id)) ?? cells[0]!;
    const left = x(block * Math.floor(column / block));
    const top = y(block * Math.floor(row / block));
    return { photo, topicId, left, top, opacity: selected.size === 0 || selected.has(photo.id) ? 1 : 0.25 };
  });

  const land = [...Map.groupBy(blocks, ({ topicId, opacity }) => `${topicId} ${opacity}`).values()].map(
    (own) => {
      const d = own
        .map(
          ({ left, top }) =>
            `M${(left - rim).toFixed(1)} ${(top - rim).toFixed(1)}h${(side + 2 * rim).toFixed(1)}v${(side + 2 * rim).toFixed(1)}H${(left - rim).toFixed(1)}z`,
        )
        .join('');
      return shape('path', { d, fill: colourOf(own[0]!.topicId), opacity: own[0]!.opacity });
    },
  );
  const pictures = blocks.map(({ photo, left, top, opacity }) => {
    const image = picture(photo, left + rim / 2, top + rim / 2, side - rim, side - rim);
    return { ...image, attributes: { ...image.attributes, opacity }, photoId: photo.id };
  });
  return {
    title: 'Map',
    width,
    height,
    shapes: [...land, ...pictures, ...islandLabels(layout, projection, block)],
  };
}
