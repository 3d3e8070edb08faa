import './topics.css';
import { Shapes } from 'lucide-react';
import { useState } from 'react';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useAnswer } from '../../engine/answers.ts';
import type { ScreenProps } from '../../shell/place.ts';
import { DiscoverForm } from './discover-form.tsx';
import { inQueueOrder, TopicQueue } from './topic-queue.tsx';
import { TopicView } from './topic-view.tsx';

export function TopicsScreen({ overview: { corpora }, place }: ScreenProps) {
  const { data } = useAnswer('topics');
  const [chosenId, choose] = useState<number>();
  const topics = inQueueOrder(data ?? []);
  const index = Math.max(
    0,
    topics.findIndex(({ id }) => id === chosenId),
  );
  const selected = topics[index];
  const step = (by: number) => () => choose((topics[index + by] ?? selected)?.id);
  useKeys({ arrowup: step(-1), arrowdown: step(1) });

  const nextProposal = topics.find(({ state }, i) => state === 'proposed' && i > index);
  return (
    <div className="screen topics-screen">
      <header className="toolbar">
        <h1>Topics</h1>
        {corpora.length > 0 && (
          <DiscoverForm corpora={corpora} preferredId={place.corpusId} onStart={() => choose(undefined)} />
        )}
      </header>
      {selected && (
        <>
          <TopicQueue topics={topics} selectedId={selected.id} onSelect={choose} />
          <TopicView
            topicId={selected.id}
            onSelect={choose}
            onDecide={() => choose(nextProposal?.id ?? selected.id)}
          />
        </>
      )}
      {data && !selected && (
        <EmptyState icon={Shapes} title="No topics yet">
          <p>
            {corpora.length > 0
              ? 'Choose a corpus above and press Discover. '
              : 'Add a folder or a corpus in Photos first. '}
            Tagwright groups its pictures by their texts and their looks, and proposes keywords for each
            group.
          </p>
          <small>Nothing is learned until you approve it.</small>
        </EmptyState>
      )}
    </div>
  );
}
