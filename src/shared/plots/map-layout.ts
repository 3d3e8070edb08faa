import { extent, range, sort } from 'd3-array';
import { packSiblings } from 'd3-hierarchy';
import type { Photo } from '../domain.ts';
import { topicLabel, type Exploration } from '../topics.ts';

/** In units of one photo. */
export interface MapLayout {
  islands: { topicId: number | null; name: string; x: number; top: number; size: number }[];
  cells: { photo: Photo; topicId: number | null; column: number; row: number }[];
  bounds: { left: number; top: number; width: number; height: number };
}

/** The cells of a disc, filled column by column in the order of the first axis, and within a column of the second. */
function mosaic(photos: Photo[], looks: Exploration['looks']) {
  const reach = Math.ceil(Math.sqrt(photos.length / Math.PI)) + 1;
  const square = range(-reach, reach + 1).flatMap((x) => range(-reach, reach + 1).map((y) => ({ x, y })));
  const disc = sort(square, ({ x, y }) => Math.hypot(x + 0.45, y + 0.4)).slice(0, photos.length);
  const waiting = sort(photos, ({ id }) => looks[id]?.[0] ?? 0);
  let taken = 0;
  return sort(
    Map.groupBy(disc, ({ x }) => x),
    ([x]) => x,
  ).flatMap(([, column]) => {
    const own = sort(waiting.slice(taken, (taken += column.length)), ({ id }) => looks[id]?.[1] ?? 0);
    return sort(column, ({ y }) => y).map((cell, i) => ({ ...cell, photo: own[i]! }));
  });
}

/** Each topic is an island, on which photos that look alike lie together. No two photos overlap. */
export function layOutMap({
  topics,
  leftOut,
  looks,
}: Pick<Exploration, 'topics' | 'leftOut' | 'looks'>): MapLayout {
  const groups = [
    ...topics.map((topic) => ({ topicId: topic.id, name: topicLabel(topic), photos: topic.photos })),
    { topicId: null, name: 'Left out', photos: leftOut },
  ].filter(({ photos }) => photos.length > 0);
  const sea = 0.5 + Math.sqrt(groups.reduce((sum, { photos }) => sum + photos.length, 0)) / 22;
  const packed = packSiblings(
    groups.map((group) => ({ ...group, r: Math.sqrt(group.photos.length / Math.PI) + 0.5 + sea })),
  );

  const placed = packed.map(({ x, y, photos, topicId, name }) => {
    const cells = mosaic(photos, looks).map((cell) => ({
      photo: cell.photo,
      topicId,
      column: Math.round(x) + cell.x,
      row: Math.round(y) + cell.y,
    }));
    return {
      cells,
      island: {
        topicId,
        name,
        x: Math.round(x),
        top: extent(cells, ({ row }) => row)[0]!,
        size: photos.length,
      },
    };
  });
  const cells = placed.flatMap((one) => one.cells);
  const [left = 0, right = 0] = extent(cells, ({ column }) => column);
  const [top = 0, bottom = 0] = extent(cells, ({ row }) => row);
  return {
    islands: placed.map(({ island }) => island),
    cells,
    bounds: { left, top, width: right + 1 - left, height: bottom + 1 - top },
  };
}
