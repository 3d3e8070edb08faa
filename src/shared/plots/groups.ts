import { sort } from 'd3-array';
import type { Photo } from '../domain.ts';
import { senseIn } from '../keyword-path.ts';
import { topicLabel, withDescendants, type RunDetail, type TopicTree } from '../topics.ts';
import { shorten, textWidth } from './plot.ts';
import { GREY, swatchAt, type Swatch } from './swatch.ts';

/** What every view shows as one thing: a topic, or what an opened topic has outside its sub-topics. */
export interface Group {
  topicId: number;
  name: string;
  /** For a sub-topic: the name of the topic that it is in. */
  parent?: string;
  photos: Photo[];
  swatch: Swatch;
  /** The sub-topics that opening it would show. */
  children: TopicTree[];
}

const REJECTED = '× ';

/** A rejected topic says so, and also has a sign in front, which survives when the name is cut short. */
export const markedLabel = (topic: TopicTree, isRejected = topic.state === 'rejected'): string =>
  `${isRejected ? REJECTED : ''}${topicLabel(topic)}${isRejected ? ' (rejected)' : ''}`;

/** Where there is no room for "crane (bird)", "bird" says more than "crane…" does. */
export const shortName = (name: string, room: number): string =>
  shorten(textWidth(name) > room && !name.startsWith(REJECTED) ? (senseIn(name) ?? name) : name, room);

export const fullName = ({ name, parent }: Pick<Group, 'name' | 'parent'>): string =>
  parent ? `${parent} › ${name}` : name;

const byAge = (topics: TopicTree[]) => sort(topics, ({ id }) => id);

export function groupsOf({ topics }: Pick<RunDetail, 'topics'>, opened: number[] = []): Group[] {
  const isOpened = ({ id, children }: TopicTree) => opened.includes(id) && children.length > 0;
  // Neither a new topic nor an opened one changes the colours of the other topics.
  const coloured = byAge(topics);
  for (const topic of coloured) if (isOpened(topic)) coloured.push(...byAge(topic.children));

  function shown(topic: TopicTree, isInRejected: boolean): Group[] {
    const isRejected = isInRejected || topic.state === 'rejected';
    const { id: topicId, photos, children } = topic;
    const group = {
      topicId,
      name: markedLabel(topic, isRejected),
      swatch: swatchAt(coloured.indexOf(topic)),
    };
    if (!isOpened(topic)) return [{ ...group, photos, children }];
    const inChildren = new Set(children.flatMap((child) => child.photos.map(({ id }) => id)));
    const rest = photos.filter(({ id }) => !inChildren.has(id));
    return [
      ...children
        .flatMap((child) => shown(child, isRejected))
        .map((child) => ({ parent: topicLabel(topic), ...child })),
      ...(rest.length > 0 ? [{ ...group, name: `${group.name}, the rest`, photos: rest, children: [] }] : []),
    ];
  }
  return topics.flatMap((topic) => shown(topic, false));
}

export const LEFT_OUT = { name: 'Left out', swatch: GREY };

export const groupsByPhoto = (groups: Group[]): Map<number, Group> =>
  new Map(groups.flatMap((group) => group.photos.map(({ id }) => [id, group])));

/** The groups that have selected photos, the one with most first. */
export function focusOf(groups: Group[], selected: Set<number>): { group: Group; count: number }[] {
  const counted = groups.map((group) => ({
    group,
    count: group.photos.filter(({ id }) => selected.has(id)).length,
  }));
  return sort(
    counted.filter(({ count }) => count > 0),
    ({ count }) => -count,
  );
}

/** The topics that must be opened for this one to show. */
export function ancestorsOf({ topics }: Pick<RunDetail, 'topics'>, id: number): TopicTree[] {
  return withDescendants(topics).filter(({ children }) =>
    withDescendants(children).some((child) => child.id === id),
  );
}
