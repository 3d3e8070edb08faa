import { plural } from '../../../shared/plural.ts';
import { topicLabel, type RunDetail, type TopicTree, isOpen } from '../../../shared/topics.ts';
import type { Terminal } from '../terminal.ts';

function asLine(topic: TopicTree): object {
  const { id, names, state, relation, target, corpus, keywords, photos, children, heat } = topic;
  return {
    id,
    name: topicLabel(topic),
    names,
    state,
    relation,
    target,
    corpus,
    keywords,
    heat,
    files: photos.map(({ file }) => file),
    children: children.map(asLine),
  };
}

function asText(topic: TopicTree, indent = ''): string[] {
  const { id, names, state, relation, target, corpus, keywords, photoCount, children, heat } = topic;
  const standing = { new: '', more: `, more of ${target}`, split: `, a sense of ${target}` }[relation];
  const words = keywords.map(({ keyword, ticked }) => (ticked ? `[${keyword}]` : keyword));
  return [
    `${indent}${id}  ${topicLabel(topic)}  (${plural(photoCount, 'photo')} of ${corpus}, ${state}${standing})`,
    ...(names.length > 0 && isOpen(topic) ? [`${indent}    or: ${names.join('; ')}`] : []),
    ...(heat ? [`${indent}    ${heat.reason}`] : []),
    ...(words.length > 0 ? [`${indent}    ${words.join(', ')}`] : []),
    ...children.flatMap((child) => asText(child, `${indent}    `)),
  ];
}

export const printTopic = (terminal: Terminal, topic: TopicTree): void =>
  terminal.result(asLine(topic), asText(topic).join('\n'));

export function printRun(terminal: Terminal, { topics, leftOut }: RunDetail): void {
  for (const topic of topics) printTopic(terminal, topic);
  if (leftOut.length > 0)
    terminal.note(`Left out, since they fit no topic:\n${leftOut.map(({ file }) => `  ${file}`).join('\n')}`);
  terminal.note('"tagwright topics approve ID" gives a topic\'s photos its name and its [ticked] keywords.');
}
