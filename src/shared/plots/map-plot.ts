import { sort } from 'd3-array';
import type { Viewport } from '../exploration.ts';
import type { Category } from './colouring.ts';
import type { Cell, MapLayout } from './map-layout.ts';
import { label, picture, shape, shorten, textWidth, type Drawing, type Shape } from './plot.ts';
import { GREY, markPath } from './swatch.ts';

const MARGIN = 26;
const SMALLEST_PICTURE = 12;
const MOST_PICTURES = 1200;
const LABEL = { widest: 170, height: 15 };
/** So many dots would hide the pictures, which then lie over them, and are fewer. */
const CROWD = 800;
/** The quickest mark to draw, for dots too small to show a shape. */
const SQUARE = { ...GREY, mark: 1 };
const DIMMED = 0.22;

export interface MapLook {
  categoryOf: Map<number, Category>;
  selected: Set<number>;
  dotsOnly?: boolean;
}

/** From the map's units to pixels. `size` is one unit's. */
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
    x: (x: number) => zoom.x + zoom.k * (width / 2 + fit * (x - bounds.left - bounds.width / 2)),
    y: (y: number) => zoom.y + zoom.k * (height / 2 + fit * (y - bounds.top - bounds.height / 2)),
  };
}

type Projection = ReturnType<typeof mapProjection>;

/** Larger topics are named first, and a name that would touch another waits for a closer zoom. */
function labels(
  { names, isPacked }: MapLayout,
  { x, y }: Projection,
  { width, height }: Viewport,
  block: number,
): Shape[] {
  const taken: { x: number; y: number; half: number }[] = [];
  return sort(
    names,
    ({ isSubTopic }) => Number(Boolean(isSubTopic)),
    ({ size }) => -size,
  ).flatMap(({ name, topicId, isSubTopic, ...at }) => {
    const text = shorten(name, LABEL.widest);
    const half = textWidth(text) / 2 + 3;
    const top = isPacked && !isSubTopic ? y(block * Math.floor(at.y / block)) - 11 : y(at.y);
    if (x(at.x) < 0 || x(at.x) > width || top < 0 || top > height) return [];
    const box = { x: Math.min(Math.max(x(at.x), half), width - half), y: top, half };
    const touches = (other: typeof box) =>
      Math.abs(other.x - box.x) < other.half + half && Math.abs(other.y - box.y) < LABEL.height;
    if (taken.some(touches)) return [];
    taken.push(box);
    const look: Shape['attributes'] = isSubTopic
      ? { fontSize: 11, fontStyle: 'italic' }
      : { fontWeight: 600 };
    return [
      { ...label(text, box.x, box.y, { textAnchor: 'middle', className: 'haloed', ...look }), topicId },
    ];
  });
}

/** One cell for each square of the map that has any: a selected one if there is one. */
function thinned(cells: Cell[], side: number, selected: Set<number>): Cell[] {
  const chosen = new Map<number, Cell>();
  for (const cell of cells) {
    const square = Math.floor(cell.x / side) * 2 ** 16 + Math.floor(cell.y / side);
    const had = chosen.get(square);
    if (!had || (selected.has(cell.photo.id) && !selected.has(had.photo.id))) chosen.set(square, cell);
  }
  return [...chosen.values()];
}

const opacityOf = ({ selected }: MapLook, { photo }: Cell) =>
  selected.size === 0 || selected.has(photo.id) ? 1 : DIMMED;

/** One path for each colour. What is dimmed lies under the rest. */
function byColour(
  cells: Cell[],
  look: MapLook,
  pathOf: (own: Cell[], category?: Category) => string,
): Shape[] {
  return sort(
    Map.groupBy(cells, (cell) => opacityOf(look, cell)),
    ([opacity]) => opacity,
  ).flatMap(([opacity, layer]) =>
    [...Map.groupBy(layer, ({ photo }) => look.categoryOf.get(photo.id))].map(([category, own]) =>
      shape('path', { d: pathOf(own, category), fill: (category?.swatch ?? GREY).colour, opacity }),
    ),
  );
}

const box = (left: number, top: number, width: number, height: number) =>
  `M${left.toFixed(1)} ${top.toFixed(1)}h${width.toFixed(1)}v${height.toFixed(1)}H${left.toFixed(1)}z`;

function photoShape(cell: Cell, look: MapLook, ...frame: [number, number, number, number]): Shape {
  const image = picture(cell.photo, ...frame);
  return {
    ...image,
    attributes: { ...image.attributes, opacity: opacityOf(look, cell) },
    photoId: cell.photo.id,
  };
}

/** Where there are too many photos, one picture stands for a block of them. */
function islands(visible: Cell[], { size, x, y }: Projection, look: MapLook) {
  const block = Math.ceil(Math.max(SMALLEST_PICTURE / size, Math.sqrt(visible.length / MOST_PICTURES), 1));
  const side = block * size;
  const rim = Math.min(Math.max(0.05 * side, 1), 4);
  const shown = thinned(visible, block, look.selected);
  const left = (cell: Cell) => x(block * Math.floor(cell.x / block));
  const top = (cell: Cell) => y(block * Math.floor(cell.y / block));
  const land = byColour(shown, look, (own) =>
    own.map((cell) => box(left(cell), top(cell), side, side)).join(''),
  );
  const pictures = shown.map((cell) =>
    photoShape(cell, look, left(cell) + rim / 2, top(cell) + rim / 2, side - rim, side - rim),
  );
  return { block, shapes: [...land, ...pictures] };
}

/** A dot for each photo, and its picture in the dot's place wherever that hides no other picture. */
function scatter(
  visible: Cell[],
  { size, x, y }: Projection,
  look: MapLook,
  { border }: MapLayout,
  viewport: Viewport,
) {
  const isCrowded = visible.length > CROWD;
  const isFine = visible.length > 5 * CROWD;
  const radius = isFine ? 1.5 : isCrowded ? 2 : 3;
  const side = Math.min(
    Math.max(Math.min(viewport.width, viewport.height) / 17, 26) * (viewport.zoom?.k ?? 1) ** 0.4,
    110,
  );
  const room = ((isCrowded ? 2.2 : 1.2) * side) / size;
  const pictured: Cell[] = [];
  for (const cell of look.dotsOnly
    ? []
    : sort(thinned(visible, room / 3, look.selected), (one) => -opacityOf(look, one)))
    if (!pictured.some((other) => Math.abs(other.x - cell.x) < room && Math.abs(other.y - cell.y) < room))
      pictured.push(cell);
  const frameOf = (cell: Cell, rim = 0): [number, number, number, number] => {
    const scale = side / Math.max(cell.photo.width, cell.photo.height);
    const [width, height] = [scale * cell.photo.width + 2 * rim, scale * cell.photo.height + 2 * rim];
    return [x(cell.x) - width / 2, y(cell.y) - height / 2, width, height];
  };
  const points = (cells: Cell[]) => cells.map((cell) => ({ x: x(cell.x), y: y(cell.y) }));
  // Dots of one colour that would cover each other are drawn once.
  const apart = (cells: Cell[]) =>
    points(thinned(cells, (isFine ? 2 * radius : radius) / size, look.selected));
  const hasPicture = new Set(pictured);
  const dotted = visible.filter((cell) => !hasPicture.has(cell));
  const ringed = visible.filter((cell) => border.has(cell.photo.id) && opacityOf(look, cell) === 1);
  const pictures = [
    ...byColour(pictured, look, (own) => own.map((cell) => box(...frameOf(cell, 2))).join('')),
    ...pictured.map((cell) => photoShape(cell, look, ...frameOf(cell))),
  ];
  const dots = [
    ...byColour(dotted, look, (own, category) =>
      markPath(isFine ? SQUARE : (category?.swatch ?? GREY), apart(own), radius),
    ),
    shape('path', { d: markPath(GREY, apart(ringed), radius + 1.5), fill: 'none', stroke: 'currentColor' }),
  ];
  return { block: 1, shapes: isCrowded ? [...dots, ...pictures] : [...pictures, ...dots] };
}

/** Draws only what is in view. */
export function mapPlot(layout: MapLayout, viewport: Viewport, look: MapLook): Drawing {
  const { width, height } = viewport;
  const projection = mapProjection(layout, viewport);
  const { size, x, y } = projection;
  const reach = layout.isPacked ? size / 2 : 0;
  const visible = layout.cells.filter(
    (cell) =>
      x(cell.x) > -reach && x(cell.x) < width + reach && y(cell.y) > -reach && y(cell.y) < height + reach,
  );
  const { shapes, block } = layout.isPacked
    ? islands(visible, projection, look)
    : scatter(visible, projection, look, layout, viewport);
  return {
    width,
    height,
    isClipped: true,
    shapes: [...shapes, ...labels(layout, projection, viewport, block)],
  };
}
