import { range, rollup, sort } from 'd3-array';
import type { Photo } from '../domain.ts';
import type { Facets, ViewState } from '../exploration.ts';
import { LEFT_OUT, type Group } from './groups.ts';
import { COLOURS, GREY, ORDERED_COLOURS, swatchAt, type Swatch } from './swatch.ts';

/** The photos of one colour. */
export interface Category {
  name: string;
  parent?: string;
  swatch: Swatch;
  photos: Photo[];
  topicId?: number;
}

type FacetsOf = (photo: Photo) => Facets | undefined;

/** The commonest values get the colours. A photo that has several of them takes the rarest, which says most. */
function byCommonest(photos: Photo[], valuesOf: (photo: Photo) => string[], none: string): Category[] {
  const counts = rollup(
    photos.flatMap(valuesOf),
    ({ length }) => length,
    (value) => value,
  );
  const telling = [...counts].filter(([, count]) => count < photos.length || counts.size === 1);
  const names = sort(
    telling,
    ([, count]) => -count,
    ([name]) => name,
  )
    .slice(0, COLOURS.length)
    .map(([name]) => name);
  const members = Map.groupBy(photos, (photo) => names.findLast((name) => valuesOf(photo).includes(name)));
  return [
    ...names.map((name, i) => ({ name, swatch: swatchAt(i), photos: members.get(name) ?? [] })),
    { name: names.length > 0 ? 'Others' : none, swatch: GREY, photos: members.get(undefined) ?? [] },
  ];
}

/** Years, or else months or days, in a few spans. */
function byDate(photos: Photo[], facetsOf: FacetsOf): Category[] {
  const datesAt = (length: number) =>
    sort(new Set(photos.flatMap((photo) => facetsOf(photo)?.day?.slice(0, length) ?? [])));
  const length = [4, 7].find((one) => datesAt(one).length > 1) ?? 10;
  const dates = datesAt(length);
  const count = Math.min(dates.length, ORDERED_COLOURS.length);
  const spanOf = new Map(dates.map((date, i) => [date, Math.floor((i * count) / dates.length)]));
  const members = Map.groupBy(photos, (photo) => spanOf.get(facetsOf(photo)?.day?.slice(0, length) ?? ''));
  const spans = range(count).map((span) => {
    const own = dates.filter((date) => spanOf.get(date) === span);
    const step = Math.round((span * (ORDERED_COLOURS.length - 1)) / Math.max(count - 1, 1));
    return {
      name: [...new Set([own[0], own.at(-1)])].join(' to '),
      swatch: { colour: ORDERED_COLOURS[step]!, mark: 0 },
      photos: members.get(span)!,
    };
  });
  return [...spans, { name: 'No date', swatch: GREY, photos: members.get(undefined) ?? [] }];
}

export function categoriesOf(
  groups: Group[],
  leftOut: Photo[],
  colouring: ViewState['colouring'] = 'topic',
  facets: Record<number, Facets> = {},
): Category[] {
  const photos = [...groups.flatMap((group) => group.photos), ...leftOut];
  const facetsOf: FacetsOf = ({ id }) => facets[id];
  const categories = {
    topic: () => [...groups, { ...LEFT_OUT, photos: leftOut }],
    keyword: () => byCommonest(photos, (photo) => facetsOf(photo)?.keywords ?? [], 'No keyword'),
    source: () => byCommonest(photos, (photo) => [facetsOf(photo)?.source ?? []].flat(), 'No source'),
    date: () => byDate(photos, facetsOf),
  }[colouring]();
  return categories.filter((category) => category.photos.length > 0);
}
