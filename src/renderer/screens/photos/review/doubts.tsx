import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { keptQuery } from '../../../engine/answers.ts';
import { deeper, FIRST_DEPTH, ProposalResults } from './proposal-results.tsx';

export function Doubts({ corpusId }: { corpusId: number | undefined }) {
  const [depth, setDepth] = useState(2 * FIRST_DEPTH);
  const result = useQuery(keptQuery('doubts', { corpusId, depth }));
  return (
    <div className="browser">
      <div className="filter-bar">
        <p className="muted">Keywords that their photo does not resemble, the oddest first.</p>
      </div>
      <ProposalResults
        result={result}
        areDoubts
        whenEmpty="A keyword can be doubted once six photos have it."
        onLookFurther={() => setDepth(deeper(depth))}
      />
    </div>
  );
}
