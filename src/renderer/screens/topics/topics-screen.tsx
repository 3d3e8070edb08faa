import { restKey } from '../../controls/second-press.ts';
import { ManyTopicsDesk } from './many-topics-desk.tsx';
import { type QueueFilter, TopicsToolbar } from './topics-toolbar.tsx';
import './topics.css';
import { useQuery } from '@tanstack/react-query';
import { Shapes } from 'lucide-react';
import { useState } from 'react';
import { withDescendants, type TopicState } from '../../../shared/topics.ts';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { answerQuery, useAnswer } from '../../engine/answers.ts';
import type { ScreenProps, GoTo } from '../../shell/place.ts';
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
  goTo: GoTo;
  brought?: number[];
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

export function TopicsScreen({ overview: { corpora, reviewer }, place, goTo }: ScreenProps) {
  const { data: all, isStale } = useAnswer('topics');
  const [filter, setFilter] = useState<QueueFilter>({ corpusId: place.corpusId });
  const topics = all?.filter(
    ({ corpusId, state }) => corpusId === (filter.corpusId ?? corpusId) && state === (filter.state ?? state),
  );
  const [marked, mark] = useState<number[]>([]);
  const [chosen, choose] = useState<{ selection?: Selection; runId?: number; heldFor?: number }>({
    selection: place.topicId,
    heldFor: place.awaitsRun ? NO_RUN : undefined,
  });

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
  function select(selection?: Selection): void {
    mark([]);
    choose({ selection, runId });
  }
  function awaitRun(): void {
    setFilter({});
    choose({ heldFor: NO_RUN });
  }
  const markedTopics = queue.filter(({ id }) => marked.includes(id));
  const step = (by: number) => () => select((queue[index + by] ?? queue[index])?.id);
  useKeys({
    arrowup: step(-1),
    arrowdown: step(1),
    'mod+a': () => mark(queue.flatMap(({ id, parentId }) => (parentId === null ? id : []))),
  });

  // When a verdict is undone, the desk goes back to its topic.
  const judgedState = withDescendants(all ?? []).find(({ id }) => id === judged?.id)?.state;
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
      <TopicsToolbar
        corpora={corpora}
        topics={all ?? []}
        filter={filter}
        onFilter={(changed) => {
          setFilter(changed);
          select(undefined);
        }}
        onDiscover={awaitRun}
      />
      {selection !== undefined && runId !== undefined && (
        <>
          <TopicQueue
            queue={queue}
            run={run}
            selection={selection}
            marked={markedTopics.length > 1 ? marked : []}
            onMark={(ids) => (ids.length > 1 ? mark(ids) : select(ids[0] ?? selection))}
            onSelect={select}
          />
          {markedTopics.length > 1 ? (
            <ManyTopicsDesk topics={markedTopics} reviewer={reviewer} onDone={() => mark([])} />
          ) : (
            <Desk
              goTo={goTo}
              selection={selection}
              runId={runId}
              reviewer={reviewer}
              onSelect={select}

              brought={place.photoIds}
              onVerdict={() => {
                restKey('a');
                setJudged(queue[index]);
                select(next?.id ?? selection);
              }}
            />
          )}
        </>
      )}
      {topics?.length === 0 && filter.state && (
        <EmptyState icon={Shapes} title={`No topic here is ${filter.state}`} />
      )}
      {topics?.length === 0 && !filter.state && (
        <EmptyState icon={Shapes} title="No topics yet">
          <p>
            {corpora.length === 0 && 'Collect from a source, or add a folder in Photos. '}Tagwright groups
            pictures by their texts and their looks, and proposes a name for each group.
          </p>
          {corpora.length > 0 && (
            <DiscoverForm
              key={filter.corpusId}
              corpora={corpora}
              preferredId={filter.corpusId}
              onStart={awaitRun}
            />
          )}
          <small>Nothing is learned until you approve it.</small>
        </EmptyState>
      )}
    </div>
  );
}
