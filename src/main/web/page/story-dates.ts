import { isTag, type AnyNode, type Element } from 'domhandler';
import { isFurniture } from './furniture.ts';

/** The dates that are marked in the story itself, and not in a sidebar or a comment, in reading order. */
export function datesInStory(root: AnyNode, main: Set<AnyNode>): { published: string[]; others: string[] } {
  const dates = { published: [] as string[], others: [] as string[] };
  // A story's own footer or byline is no part of its text, but often has its date.
  const isByline = ({ name, attribs }: Element) => name === 'footer' || /\bmeta/.test(attribs.class ?? '');

  function visit(node: AnyNode, isInStory: boolean): void {
    if (isTag(node)) {
      const { name, attribs } = node;
      const date = attribs.datetime ?? attribs.content;
      if (date && /\bdatePublished\b/.test(attribs.itemprop ?? '')) dates.published.push(date);
      else if (date && name === 'time') dates.others.push(date);
      if (!main.has(node) && !(isInStory && isByline(node)) && isFurniture(node, isInStory)) return;
      isInStory ||= main.has(node) && (name === 'article' || name === 'main');
    }
    if ('children' in node) for (const child of node.children) visit(child, isInStory);
  }
  visit(root, false);
  return dates;
}
