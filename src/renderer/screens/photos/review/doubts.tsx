import type { Scope } from '../../../../shared/queue.ts';
import { ProposalResults } from './proposal-results.tsx';

export function Doubts({ scope }: { scope: Scope }) {
  return (
    <div className="browser">
      <div className="filter-bar">
        <p className="muted">Keywords that their photo does not resemble, the oddest first.</p>
      </div>
      <ProposalResults {...scope} whenEmpty="A keyword can be doubted once six photos have it." />
    </div>
  );
}
