import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import type { Scope } from '../../../../shared/queue.ts';
import { IconButton } from '../../../controls/icon-button.tsx';
import { KeyButton } from '../../../controls/key-button.tsx';
import { KeywordName } from '../../../controls/keyword-name.tsx';
import { ask, showProblem } from '../../../engine/requests.ts';
import { ProposalResults } from './proposal-results.tsx';
import { QueueOverview } from './queue-overview.tsx';
import { forgetQueuedReview } from './review-session.ts';

interface Props {
  scope: Scope;
  /** Without one, the whole queue is shown. */
  keyword?: string;
  onKeyword: (keyword: string | undefined) => void;
  onFolder: (folder: string) => void;
}

/** The queue of work, and the review of its keywords one after another. */
export function Queue({ scope, keyword, onKeyword, onFolder }: Props) {
  const [visited, setVisited] = useState<string[]>([]);
  function open(next: string | undefined, earlier: string[] = []): void {
    setVisited(next === undefined ? [] : [...earlier, next]);
    forgetQueuedReview();
    onKeyword(next);
  }
  /** The first that has not had its turn. After the last comes the queue itself. */
  const openNext = () =>
    void ask('queue', scope).then(({ keywords }) => {
      const earlier = [...visited, keyword!];
      open(keywords.find((one) => !earlier.includes(one.keyword))?.keyword, earlier);
    }, showProblem);

  if (keyword === undefined) return <QueueOverview scope={scope} onOpen={open} onFolder={onFolder} />;
  return (
    <div className="browser">
      <div className="filter-bar">
        <div className="queue-heading">
          <IconButton icon={ArrowLeft} label="Back to the queue (Q)" onClick={() => open(undefined)} />
          <h2>
            <KeywordName path={keyword} />
          </h2>
          <KeyButton label="Next keyword" shortcut="j" onPress={openNext} />
        </div>
      </div>
      <ProposalResults
        key={keyword}
        {...scope}
        keyword={keyword}
        isQueued
        whenEmpty="Nothing waits for it now."
      />
    </div>
  );
}
