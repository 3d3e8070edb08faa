import { Check } from 'lucide-react';
import { useRef, useState } from 'react';
import { topicLabel, type TopicDetail } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { ChiSquareBars } from '../../charts/chi-square-bars.tsx';
import { ComplexGraphChart } from '../../charts/complex-graph-chart.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useSteadyAnswer } from '../../engine/answers.ts';
import { decide } from '../../engine/requests.ts';
import { ContactSheet } from './contact-sheet.tsx';
import { STATE_LABELS } from './topic-queue.tsx';

interface Actions {
  onSelect: (id: number) => void;
  onDecide: () => void;
}

function TopicDesk({ detail, onSelect, onDecide }: { detail: TopicDetail } & Actions) {
  const { topic } = detail;
  const [name, setName] = useState(topic.name ?? '');
  const [ticked, setTicked] = useState(() =>
    topic.keywords.filter((word) => word.ticked).map((word) => word.keyword),
  );
  const nameField = useRef<HTMLInputElement>(null);
  const isOpen = topic.state === 'proposed' || topic.state === 'rejected';
  const given = [
    ...new Set([
      name.trim(),
      ...topic.keywords.map(({ keyword }) => keyword).filter((word) => ticked.includes(word)),
    ]),
  ];

  function approve(): void {
    if (!name.trim()) return nameField.current?.focus();
    decide('approveTopic', { id: topic.id, name, keywords: ticked });
    onDecide();
  }
  function reject(): void {
    decide('rejectTopic', topic.id);
    onDecide();
  }
  useKeys({
    a: isOpen ? approve : undefined,
    r: topic.state === 'proposed' ? reject : undefined,
    n: () => nameField.current?.select(),
  });

  return (
    <article className="topic-view" aria-label={topicLabel(topic)}>
      <header>
        <input
          ref={nameField}
          className="topic-name"
          aria-label="Topic name"
          title={isOpen ? 'Rename (N)' : undefined}
          placeholder="Name this group"
          value={name}
          readOnly={!isOpen}
          onChange={(event) => setName(event.target.value)}
          onKeyDown={(event) => ['Enter', 'Escape'].includes(event.key) && event.currentTarget.blur()}
        />
        {topic.state !== 'proposed' && (
          <span className={`badge ${topic.state}`}>{STATE_LABELS[topic.state]}</span>
        )}
        {topic.state === 'proposed' && (
          <button className="button" onClick={reject}>
            Reject <kbd aria-hidden>R</kbd>
          </button>
        )}
        {isOpen && (
          <button className="button primary" onClick={approve}>
            <Check /> Approve <kbd aria-hidden>A</kbd>
          </button>
        )}
        <p className="muted">
          {name.trim()
            ? `${isOpen ? 'Approving gives its' : 'Its'} ${plural(topic.photoCount, 'photo')} ${isOpen ? '' : 'got '}`
            : `Its ${plural(topic.photoCount, 'photo')} came with no shared words. The name that you give becomes their keyword.`}
          {name.trim() && <span className="given">{given.join(', ')}</span>}
        </p>
      </header>
      <ContactSheet photos={topic.photos} />
      <div className="topic-charts">
        {topic.keywords.length > 0 && (
          <section>
            <h3>Words that set it apart</h3>
            <p className="muted">Ticked words become keywords of every photo. The rest stay as evidence.</p>
            <ChiSquareBars
              keywords={topic.keywords}
              ticked={ticked}
              onTick={isOpen ? setTicked : undefined}
            />
          </section>
        )}
        {detail.graph && (
          <section>
            <h3>How it was found</h3>
            <p className="muted">
              The complex graph: themes of the texts, linked to each other and to groups of photos.
            </p>
            <ComplexGraphChart detail={{ ...detail, graph: detail.graph }} onSelect={onSelect} />
          </section>
        )}
      </div>
    </article>
  );
}

export function TopicView({ topicId, ...actions }: { topicId: number } & Actions) {
  const { data: detail } = useSteadyAnswer('topic', topicId);
  if (!detail) return null;
  const { id, name, state, discoveryId } = detail.topic;
  // What was typed and ticked starts afresh whenever the stored topic changes.
  return <TopicDesk key={[id, name, state, discoveryId].join()} detail={detail} {...actions} />;
}
