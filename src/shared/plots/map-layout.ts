import { extent, least, median, min, range, sort } from 'd3-array';
import { packSiblings } from 'd3-hierarchy';
import type { Photo } from '../domain.ts';
import type { Exploration, Spot } from '../exploration.ts';
import { groupsByPhoto, LEFT_OUT, markedLabel, type Group } from './groups.ts';

const BORDER_SHARE = 0.5;

/** A photo's centre. */
export interface Cell {
  photo: Photo;
  x: number;
  y: number;
}

export interface MapLayout {
  /** As islands, in units of one photo. */
  isPacked: boolean;
  cells: Cell[];
  names: { name: string; topicId?: number; x: number; y: number; size: number; isSubTopic?: boolean }[];
  bounds: { left: number; top: number; width: number; height: number };
  /** The photos on a border between topics. */
  border: Set<number>;
}

function boundsOf(cells: Cell[], margin: number): MapLayout['bounds'] {
  const [left = 0, right = 0] = extent(cells, ({ x }) => x);
  const [top = 0, bottom = 0] = extent(cells, ({ y }) => y);
  return {
    left: left - margin,
    top: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

/** Each name stands on the photo nearest to the middle of its own, since the middle itself may be empty. */
function namesAmong(named: Pick<Group, 'name' | 'topicId' | 'photos'>[], cells: Cell[]): MapLayout['names'] {
  const cellOf = new Map(cells.map((cell) => [cell.photo.id, cell]));
  return named.flatMap(({ name, topicId, photos }) => {
    const own = photos.flatMap(({ id }) => cellOf.get(id) ?? []);
    const middle = { x: median(own, ({ x }) => x)!, y: median(own, ({ y }) => y)! };
    const at = least(own, ({ x, y }) => Math.hypot(x - middle.x, y - middle.y));
    return at ? [{ name, topicId, x: at.x, y: at.y, size: own.length }] : [];
  });
}

const subTopicNames = (groups: Group[], cells: Cell[]): MapLayout['names'] =>
  namesAmong(
    groups.flatMap(({ children }) =>
      children.map((child) => ({ name: markedLabel(child), topicId: child.id, photos: child.photos })),
    ),
    cells,
  ).map((name) => ({ ...name, isSubTopic: true }));

/** The cells of a disc, filled row by row in the order of the first axis, and within a row of the second. */
function mosaic(photos: Photo[], looks: Exploration['looks']): Cell[] {
  const reach = Math.ceil(Math.sqrt(photos.length / Math.PI)) + 1;
  const square = range(-reach, reach + 1).flatMap((x) => range(-reach, reach + 1).map((y) => ({ x, y })));
  const disc = sort(square, ({ x, y }) => Math.hypot(x + 0.45, y + 0.4)).slice(0, photos.length);
  const inOrder = (some: Photo[], axis: 0 | 1) => sort(some, ({ id }) => looks[id]?.[axis] ?? 0);
  const waiting = inOrder(photos, 0);
  let taken = 0;
  return sort(
    Map.groupBy(disc, ({ y }) => y),
    ([y]) => y,
  ).flatMap(([, row]) => {
    const own = inOrder(waiting.slice(taken, (taken += row.length)), 1);
    return sort(row, ({ x }) => x).map((cell, i) => ({ ...cell, photo: own[i]! }));
  });
}

/** Each topic is an island, on which photos that look alike lie together. No two photos overlap. */
export function layOutIslands(
  groups: Group[],
  { leftOut, looks }: Pick<Exploration, 'leftOut' | 'looks'>,
): MapLayout {
  const islands = [...groups, { ...LEFT_OUT, topicId: undefined, photos: leftOut }].filter(
    ({ photos }) => photos.length > 0,
  );
  const sea = 0.5 + Math.sqrt(islands.reduce((sum, { photos }) => sum + photos.length, 0)) / 22;
  const packed = packSiblings(
    islands.map((island) => ({ ...island, r: Math.sqrt(island.photos.length / Math.PI) + 0.5 + sea })),
  );
  const placed = packed.map((island) => {
    const cells = mosaic(island.photos, looks).map(({ photo, x, y }) => ({
      photo,
      x: Math.round(island.x) + x + 0.5,
      y: Math.round(island.y) + y + 0.5,
    }));
    const { name, topicId } = island;
    const top = min(cells, ({ y }) => y)! - 0.5;
    return { cells, name: { name, topicId, x: Math.round(island.x), y: top, size: cells.length } };
  });
  const cells = placed.flatMap((one) => one.cells);
  return {
    isPacked: true,
    cells,
    names: [...placed.map(({ name }) => name), ...subTopicNames(groups, cells)],
    bounds: boundsOf(cells, 0.5),
    border: new Set(),
  };
}

/** Distance means likeness. A photo is on a border when many of those most like it are in other topics. */
export function layOutLikeness(groups: Group[], leftOut: Photo[], spots: Spot[]): MapLayout {
  const photos = new Map(
    [...groups.flatMap((group) => group.photos), ...leftOut].map((one) => [one.id, one]),
  );
  const cells = spots.flatMap(({ id, x, y }) => (photos.has(id) ? [{ photo: photos.get(id)!, x, y }] : []));
  const groupOf = groupsByPhoto(groups);
  const isOnBorder = ({ id, nearest }: Spot) => {
    const own = groupOf.get(id);
    // Even the tightest small topic has neighbours outside itself.
    const near = nearest.filter((other) => groupOf.has(other)).slice(0, (own?.photos.length ?? 1) - 1);
    return (
      near.length > 0 &&
      near.filter((other) => groupOf.get(other) !== own).length >= BORDER_SHARE * near.length
    );
  };
  return {
    isPacked: false,
    cells,
    names: [...namesAmong(groups, cells), ...subTopicNames(groups, cells)],
    bounds: boundsOf(cells, 0.3),
    border: new Set(spots.filter(isOnBorder).map(({ id }) => id)),
  };
}
