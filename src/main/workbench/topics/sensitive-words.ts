// Discovery suggests keywords too, so it offers no word that is never to be suggested.
import { isOpen, type TopicKeyword, wordsOf } from '../../../shared/topics.ts';
import { Vocabulary } from '../../annotation/vocabulary.ts';
import { listKeywords, sensitiveTerms } from '../../library/keywords.ts';
import type { Library } from '../../library/library.ts';
import { setFoundKeywords } from '../../library/topic-keywords.ts';
import { listTopics, notesOfTopic, updateTopic, setTopicNames } from '../../library/topics.ts';

interface Worded {
  name: string | null;
  names: string[];
  keywords: TopicKeyword[];
}

/** Whether a text names a sensitive term, or a keyword that is never suggested, in the singular or the plural. */
export function sensitivityTest(library: Library): (text: string) => boolean {
  const keywords = listKeywords(library);
  const allowed = new Set(
    keywords.flatMap(({ name, neverSuggest }) => (neverSuggest ? [] : name.toLowerCase())),
  );
  const names = [
    ...sensitiveTerms(library).filter((term) => !allowed.has(term)),
    ...keywords.flatMap(({ name, synonyms, neverSuggest }) => (neverSuggest ? [name, ...synonyms] : [])),
  ];
  const barred = new Vocabulary(names.map((name, id) => ({ id, name, kind: 'subjects' })));
  return (text) => names.length > 0 && barred.mentions(text).size > 0;
}

/** Returns a function that takes such words out of sibling topics. One that was named by such a word takes its next. */
function sensitiveWordRemover(library: Library) {
  const isSensitive = sensitivityTest(library);
  return <Topic extends Worded>(topics: Topic[]): Topic[] => {
    const taken = new Set(topics.map(({ name }) => name));
    return topics.map((topic) => {
      const keywords = topic.keywords.filter(({ keyword }) => !isSensitive(keyword));
      const names = topic.names.filter((name) => !isSensitive(name));
      if (topic.name === null || !isSensitive(topic.name)) return { ...topic, names, keywords };
      const name = [...names, ...wordsOf({ keywords })].find((other) => !taken.has(other)) ?? null;
      taken.add(name);
      return { ...topic, names, keywords, name };
    });
  };
}

/** For the topics that were proposed before a word was barred. What a person typed or ticked stays. */
export function withdrawSensitiveWords(library: Library): void {
  const withoutSensitive = sensitiveWordRemover(library);
  for (const open of Map.groupBy(
    listTopics(library).filter(isOpen),
    ({ discoveryId }) => discoveryId,
  ).values()) {
    for (const [i, { id, name, names, keywords, relation }] of withoutSensitive(open).entries()) {
      const old = open[i]!;
      if (keywords.length < old.keywords.length) setFoundKeywords(library, id, keywords);
      if (names.length < old.names.length) setTopicNames(library, id, names);
      const wasNamed = notesOfTopic(library, id).some(({ text }) => text.startsWith('Renamed'));
      if (name !== old.name && relation === 'new' && !wasNamed) updateTopic(library, id, { name });
    }
  }
}
