import { ProposalResults } from './proposal-results.tsx';

export function Doubts({ corpusId }: { corpusId: number | undefined }) {
  return (
    <div className="browser">
      <div className="filter-bar">
        <p className="muted">Keywords that their photo does not resemble, the oddest first.</p>
      </div>
      <ProposalResults corpusId={corpusId} whenEmpty="A keyword can be doubted once six photos have it." />
    </div>
  );
}
