import { useState } from 'react';
import { plural } from '../../../shared/plural.ts';
import { type TopicTree, isOpen, topicLabel, TOPIC_STATES } from '../../../shared/topics.ts';
import { keywordLabel } from '../../controls/format.ts';
import { KeyButton } from '../../controls/key-button.tsx';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { decideThen } from '../../engine/requests.ts';
import type { VERDICTS } from './verdict-dialog.tsx';
import { VerdictDialog } from './verdict-dialog.tsx';

interface Props {
  topics: TopicTree[];
  reviewer: string;
  onDone: () => void;
}

/** One decision on several topics. Each is shown with all that approving would give its photos. */
export function ManyTopicsDesk({ topics, reviewer, onDone }: Props) {
  const [asking, ask] = useState<keyof typeof VERDICTS>();
  const open = topics.filter(isOpen);
  const named = open.filter(({ name }) => name !== null);
  const approved = topics.filter(({ state }) => state === 'approved');
  const idsOf = (some: TopicTree[]) => some.map(({ id }) => id);
  const counted = (verb: string, some: TopicTree[]) => `${verb} ${some.length}`;
  useKeys({ escape: onDone });
  return (
    <article className="topic-desk" aria-label="Several topics">
      <header>
        <h2 className="topic-name">{plural(topics.length, 'topic')}</h2>
        {approved.length > 0 && (
          <KeyButton
            label={counted('Withdraw', approved)}
            shortcut="w"
            onPress={() => decideThen(onDone, 'withdrawTopics', idsOf(approved))}
          />
        )}
        {open.length > 0 && (
          <KeyButton label={counted('Defer', open)} shortcut="d" onPress={() => ask('deferred')} />
        )}
        {open.length > 0 && (
          <KeyButton label={counted('Reject', open)} shortcut="r" onPress={() => ask('rejected')} />
        )}
        {named.length > 0 && (
          <KeyButton
            label={counted('Approve', named)}
            shortcut="a"
            isPrimary
            onPress={() => decideThen(onDone, 'approveTopics', idsOf(named))}
          />
        )}
        <p className="muted">Approving gives each topic’s photos its name and its ticked words.</p>
      </header>
      <ul className="many-topics">
        {topics.map((topic) => (
          <li key={topic.id}>
            {topic.photos.slice(0, 4).map((photo) => (
              <Thumbnail key={photo.id} photo={photo} />
            ))}
            <div>
              <strong>{keywordLabel(topicLabel(topic))}</strong>
              <small>
                {plural(topic.photoCount, 'photo')} · {TOPIC_STATES[topic.state]}
                {topic.relation === 'split' && ` · replaces “${keywordLabel(topic.target!)}”`}
              </small>
              <span>
                {topic.keywords
                  .flatMap(({ keyword, mapsTo, ticked }) => (ticked ? keywordLabel(mapsTo ?? keyword) : []))
                  .join(', ')}
              </span>
            </div>
          </li>
        ))}
      </ul>
      {asking && (
        <VerdictDialog
          topics={open}
          state={asking}
          reviewer={reviewer}
          onDecided={onDone}
          onClose={() => ask(undefined)}
        />
      )}
    </article>
  );
}
