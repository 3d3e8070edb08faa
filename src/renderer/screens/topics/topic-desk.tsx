import { useRef, useState } from 'react';
import { plural } from '../../../shared/plural.ts';
import {
  isOpen,
  topicLabel,
  withDescendants,
  type RunDetail,
  type TopicTree,
  TOPIC_STATES,
} from '../../../shared/topics.ts';
import { Timeline } from '../../charts/timeline.tsx';
import { keywordLabel, timeLabel } from '../../controls/format.ts';
import { KeyButton } from '../../controls/key-button.tsx';
import { restKey } from '../../controls/second-press.ts';
import { useKeys } from '../../controls/use-keys.ts';
import { useAnswer } from '../../engine/answers.ts';
import { decide, decideSlowly, decideAndWait } from '../../engine/requests.ts';
import type { GoTo } from '../../shell/place.ts';
import { ApprovalPreview } from './approval-preview.tsx';
import { ContactSheet } from './contact-sheet.tsx';
import { HowFound } from './how-found.tsx';
import { PickTopic } from './pick-topic.tsx';
import { TypicalHeadline, TopicArticleList } from './topic-articles.tsx';
import { TopicNameField, OtherNames } from './topic-name.tsx';
import { TopicWords } from './topic-words.tsx';
import type { VERDICTS } from './verdict-dialog.tsx';
import { VerdictDialog } from './verdict-dialog.tsx';

/** Under a filter, another approved topic takes its place at once. */
function withdraw(id: number): void {
  restKey('w');
  decide('withdrawTopics', [id]);
}

function Standing({ topic }: { topic: TopicTree }) {
  const { id, relation, target, parentId, photoCount, corpus } = topic;
  const keyword = `“${keywordLabel(target ?? '')}”`;
  const standings = {
    new: parentId === null ? 'A new topic' : 'A sub-topic',
    more: `More of ${keyword}`,
    split: `One sense of ${keyword}, which it replaces`,
  };
  return (
    <p className="muted">
      <span className="standing">{standings[relation]}</span> · {plural(photoCount, 'photo')} · {corpus}{' '}
      {relation === 'split' && isOpen(topic) && (
        <button className="link" onClick={() => decide('treatAsNew', id)}>
          Keep {keyword} too
        </button>
      )}
    </p>
  );
}

function Notes({ topicId }: { topicId: number }) {
  const { data: notes = [] } = useAnswer('topicNotes', topicId);
  return (
    notes.length > 0 && (
      <section>
        <h3>What was done</h3>
        <ul className="notes">
          {notes.map(({ text, madeBy, madeAt }, index) => (
            <li key={index}>
              {text}{' '}
              <small>
                {madeBy}, {timeLabel(madeAt)}
              </small>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}

interface Props {
  topic: TopicTree;
  run: RunDetail;
  reviewer: string;
  onSelect: (id: number) => void;
  onVerdict: () => void;
  goTo: GoTo;
  /** Photos that were selected in Explore. */
  brought?: number[];
}

export function TopicDesk({ topic, run, reviewer, onSelect, onVerdict, goTo, brought }: Props) {
  const { id, name, state, parentId } = topic;
  const [asking, ask] = useState<keyof typeof VERDICTS | 'merge'>();
  const nameField = useRef<HTMLInputElement>(null);
  const isApproving = useRef(false);
  useKeys({ n: () => nameField.current?.select() });

  function approve(): void {
    if (!nameField.current!.value.trim()) return nameField.current!.focus();
    if (isApproving.current) return;
    isApproving.current = true;
    void decideAndWait('approveTopics', [id]).then((isDone) => {
      isApproving.current = false;
      if (isDone) onVerdict();
    });
  }

  return (
    <article className="topic-desk" aria-label={topicLabel(topic)}>
      <header>
        <TopicNameField key={name} ref={nameField} topic={topic} />
        {state !== 'proposed' && <span className={`badge ${state}`}>{TOPIC_STATES[state]}</span>}
        <div className="verdicts">
          {isOpen(topic) && state !== 'rejected' && (
            <KeyButton label="Merge…" shortcut="m" onPress={() => ask('merge')} />
          )}
          {state === 'proposed' && <KeyButton label="Defer" shortcut="d" onPress={() => ask('deferred')} />}
          {isOpen(topic) && state !== 'proposed' && (
            <KeyButton
              label="Reopen"
              shortcut="o"
              onPress={() => decide('setTopicsAside', { ids: [id], state: 'proposed' })}
            />
          )}
          {isOpen(topic) && state !== 'rejected' && (
            <KeyButton label="Reject" shortcut="r" onPress={() => ask('rejected')} />
          )}
          {isOpen(topic) && <KeyButton label="Approve" shortcut="a" onPress={approve} isPrimary />}
          {state === 'approved' && <KeyButton label="Withdraw" shortcut="w" onPress={() => withdraw(id)} />}
          {state === 'approved' && (
            <KeyButton
              label="Find it in my photos"
              shortcut="f"
              isPrimary
              onPress={() => goTo({ screen: 'photos', review: 'keyword', keyword: name! })}
            />
          )}
        </div>
        <Standing topic={topic} />
        {topic.heat && (
          <p className="heat">
            <Timeline heat={topic.heat} /> {topic.heat.reason}
          </p>
        )}
      </header>
      {isOpen(topic) && <OtherNames topic={topic} />}
      <TypicalHeadline id={id} />
      <ContactSheet run={run} topic={topic} photos={topic.photos} brought={brought} />
      <div className="topic-sections">
        {isOpen(topic) && <ApprovalPreview topic={topic} />}
        <TopicArticleList id={id} />
        <TopicWords topic={topic} />
        <HowFound run={run} id={id} onSelect={onSelect} />
        <Notes topicId={id} />
      </div>

      {asking === 'merge' && (
        <PickTopic
          run={run}
          title={`Merge into “${topicLabel(topic)}”`}
          topics={withDescendants(run.topics).filter(
            (other) =>
              isOpen(other) && other.state !== 'rejected' && other.id !== id && other.parentId === parentId,
          )}
          onPick={(other) => decideSlowly('Merging the topics', 'mergeTopics', [id, other])}
          onClose={() => ask(undefined)}
        />
      )}
      {asking && asking !== 'merge' && (
        <VerdictDialog
          topics={[topic]}
          state={asking}
          reviewer={reviewer}
          onDecided={onVerdict}
          onClose={() => ask(undefined)}
        />
      )}
    </article>
  );
}
