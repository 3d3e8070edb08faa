import type { Decided, Decision } from '../../../shared/domain.ts';
import { tidyKeyword } from '../../../shared/keyword-path.ts';
import { isOpen, topicLabel, type Topic } from '../../../shared/topics.ts';
import { UserError } from '../../../shared/user-error.ts';
import { decide, decidingAs } from '../../library/decisions.ts';
import type { Library } from '../../library/library.ts';
import { editTopicKeyword, type KeywordEdit } from '../../library/topic-keywords.ts';
import { addNote, getTopic, updateTopic, type StoredTopic } from '../../library/topics.ts';
import type { Workbench } from '../workbench.ts';

export const quoted = (topic: Pick<Topic, 'id' | 'name'>): string => `“${topicLabel(topic)}”`;

export function openTopic(library: Library, id: number): StoredTopic {
  const topic = getTopic(library, id);
  if (isOpen(topic)) return topic;
  throw new UserError(`Topic ${id}, ${quoted(topic)}, is already ${topic.state}.`);
}

/** One decision on one open topic. What `change` returns is both its summary and the topic's note. */
function edit(
  library: Library,
  kind: Decision['kind'],
  id: number,
  change: (topic: StoredTopic) => string,
): Decided {
  return decide(library, kind, () => {
    const summary = change(openTopic(library, id));
    addNote(library, id, summary);
    return summary;
  });
}

const VERDICTS = { rejected: 'Rejected', deferred: 'Deferred', proposed: 'Reopened' };
export type Verdict = keyof typeof VERDICTS;

export function setTopicsAside(
  { library }: Workbench,
  ids: number[],
  state: Verdict,
  reason?: string,
  reviewer?: string,
): Decided {
  const because = reason?.trim() ? `: ${reason.trim()}` : '';
  function setAside(): string {
    const topics = [...new Set(ids)].map((id) => openTopic(library, id));
    for (const { id } of topics) {
      updateTopic(library, id, { state });
      addNote(library, id, VERDICTS[state] + because);
    }
    return `${VERDICTS[state]} ${topics.map(quoted).join(', ')}${because}`;
  }
  return decidingAs(library, reviewer, () =>
    decide(library, state === 'rejected' ? 'reject' : 'edit', setAside),
  );
}

export function renameTopic({ library }: Workbench, id: number, given: string): Decided {
  const name = tidyKeyword(given);
  return edit(library, 'edit', id, (topic) => {
    // Under another name, it is no longer more of that keyword.
    updateTopic(
      library,
      id,
      topic.relation === 'more' && name !== topic.target
        ? { name, relation: 'new', targetId: null }
        : { name },
    );
    return `Renamed ${quoted(topic)} to “${name}”`;
  });
}

/** Overrules the offer to split a keyword, which its photos then keep. */
export function treatAsNew({ library }: Workbench, id: number): Decided {
  return edit(library, 'edit', id, (topic) => {
    updateTopic(library, id, { relation: 'new', targetId: null });
    return `Made ${quoted(topic)} a new topic`;
  });
}

function inWords(word: string, { ticked, dropped, mapsTo, asSynonym }: KeywordEdit): string {
  if (dropped) return `dropped “${word}”`;
  if (mapsTo)
    return `${asSynonym ? 'made' : 'mapped'} “${word}” ${asSynonym ? 'a synonym of' : 'to'} “${mapsTo}”`;
  return `${mapsTo === '' ? 'unmapped' : ticked ? 'ticked' : 'unticked'} “${word}”`;
}

export function editKeywords(
  { library }: Workbench,
  id: number,
  edits: (KeywordEdit & { word: string })[],
): Decided {
  return edit(library, 'edit', id, (topic) => {
    const changes = edits.map(({ word: given, mapsTo, ...rest }) => {
      const word = tidyKeyword(given);
      const change = { ...rest, mapsTo: mapsTo?.trim() && tidyKeyword(mapsTo) };
      const isKnown = topic.keywords.some(({ keyword }) => keyword === word);
      if (!isKnown && !change.ticked && !change.mapsTo)
        throw new UserError(`${quoted(topic)} has no word “${word}”.`);
      editTopicKeyword(library, id, word, change);
      return inWords(word, change);
    });
    return `In ${quoted(topic)}, ${changes.join(', ')}`;
  });
}
