import './topics.css';
import { useQuery } from '@tanstack/react-query';
import { Shapes } from 'lucide-react';
import { useState } from 'react';
import { withDescendants, type TopicState } from '../../../shared/topics.ts';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { answerQuery, useAnswer } from '../../engine/answers.ts';
import type { ScreenProps } from '../../shell/place.ts';
import { DiscoverForm } from './discover-form.tsx';
import { LeftOutDesk } from './left-out-desk.tsx';
import { TopicDesk } from './topic-desk.tsx';
import { queueOf, TopicQueue, type Selection } from './topic-queue.tsx';

const NO_RUN = 0;

function Desk({
  selection,
  runId,
  ...rest
}: {
  selection: Selection;
  runId: number;
  reviewer: string;
  onSelect: (selection: Selection) => void;
  onVerdict: () => void;
  advancedAt: number;
}) {
  const { data: run } = useAnswer('run', runId);
  const { data: queue = [] } = useAnswer('topics');
  if (!run) return null;
  if (selection === 'left out') return <LeftOutDesk key={runId} run={run} />;
  // A replaced topic is no longer in its run.
  const topic = withDescendants([...run.topics, ...queue]).find(({ id }) => id === selection);
  return (
    topic && (
      <TopicDesk
        key={topic.id}
        topic={{ ...topic, heat: queue.find(({ id }) => id === topic.id)?.heat }}
        run={run}
        {...rest}
      />
    )
  );
}

export function TopicsScreen({ overview: { corpora, reviewer }, place }: ScreenProps) {
  const { data: topics, isStale } = useAnswer('topics');
  const [chosen, choose] = useState<{ selection?: Selection; runId?: number; heldFor?: number }>({
    selection: place.topicId,
    heldFor: place.awaitsRun ? NO_RUN : undefined,
  });
  const [advancedAt, setAdvancedAt] = useState(-Infinity);
  const [judged, setJudged] = useState<{ id: number; state: TopicState; hasLeft?: true }>();
  const queue = queueOf(topics ?? [], chosen.selection);
  const index = Math.max(
    0,
    queue.findIndex(({ id }) => id === chosen.selection),
  );
  const isLeftOut =
    chosen.selection === 'left out' && queue.some(({ discoveryId }) => discoveryId === chosen.runId);
  const runId = isLeftOut ? chosen.runId : queue[index]?.discoveryId;
  const { data: run } = useQuery({ ...answerQuery('run', runId!), enabled: runId !== undefined });
  const select = (selection?: Selection) => choose({ selection, runId });
  const step = (by: number) => () => select((queue[index + by] ?? queue[index])?.id);
  useKeys({ arrowup: step(-1), arrowdown: step(1) });

  // When a verdict is undone, the desk goes back to its topic.
  const judgedState = withDescendants(topics ?? []).find(({ id }) => id === judged?.id)?.state;
  if (judged && !judged.hasLeft && judgedState !== judged.state) setJudged({ ...judged, hasLeft: true });
  if (judged?.hasLeft && judgedState === judged.state) {
    setJudged(undefined);
    select(judged.id);
  }

  const next = queue.find(
    ({ state, parentId }, i) => i > index && state === 'proposed' && parentId !== queue[index]!.id,
  );
  const selection = isLeftOut ? 'left out' : queue[index]?.id;
  // The topic on the desk is held, however the queue is reordered, until a discovery that the user awaits ends.
  const latestId = useAnswer('runs').data?.[0]?.id;
  const ofLatest = queue.find(({ discoveryId }) => discoveryId === latestId);
  const isAwaited = chosen.heldFor !== undefined && ofLatest && chosen.heldFor !== latestId;
  if (isAwaited) choose({ selection: ofLatest.id, heldFor: latestId });
  else if (queue[0] && !isStale && chosen.selection === undefined)
    choose({ ...chosen, selection: queue[0].id });
  return (
    <div className="screen topics-screen">
      <header className="toolbar">
        <h1>Topics</h1>
        {corpora.length > 0 && (
          <DiscoverForm
            corpora={corpora}
            preferredId={place.corpusId}
            onStart={() => choose({ heldFor: NO_RUN })}
          />
        )}
      </header>
      {selection !== undefined && runId !== undefined && (
        <>
          <TopicQueue queue={queue} run={run} selection={selection} onSelect={select} />
          <Desk
            selection={selection}
            runId={runId}
            reviewer={reviewer}
            onSelect={select}
            advancedAt={advancedAt}
            onVerdict={() => {
              setAdvancedAt(performance.now());
              setJudged(queue[index]);
              select(next?.id ?? selection);
            }}
          />
        </>
      )}
      {topics?.length === 0 && (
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
