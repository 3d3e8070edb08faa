import { topicLabel, type TopicWithPhotos } from '../../shared/domain.ts';
import { plural } from '../../shared/plural.ts';
import type { Terminal } from './terminal.ts';

export function printTopic(terminal: Terminal, topic: TopicWithPhotos): void {
  const { id, state, corpus, keywords, photos } = topic;
  const name = topicLabel(topic);
  const words = keywords.map(({ keyword, ticked }) => (ticked ? `[${keyword}]` : keyword));
  terminal.result(
    { id, name, state, corpus, keywords, files: photos.map(({ file }) => file), children: [] },
    `${id}  ${name}  (${plural(photos.length, 'photo')} of ${corpus}, ${state})\n    ${words.join(', ')}`.trimEnd(),
  );
}
