import type { UseQueryResult } from '@tanstack/react-query';
import { CheckCheck, CircleAlert, ScanSearch } from 'lucide-react';
import { plural } from '../../../../shared/plural.ts';
import type { Proposals } from '../../../../shared/review.ts';
import { EmptyState } from '../../../controls/empty-state.tsx';
import { useKeys } from '../../../controls/use-keys.ts';
import { ProposalList } from './proposal-list.tsx';

export const FIRST_DEPTH = 120;
export const deeper = (depth: number): number => Math.min(4 * depth, 20_000);

interface Props {
  result: UseQueryResult<Proposals>;
  areDoubts?: boolean;
  /** Why there may be none. */
  whenEmpty: string;
  onLookFurther: () => void;
}

export function ProposalResults({
  result: { data, error, isFetching, dataUpdatedAt, refetch },
  areDoubts,
  whenEmpty,
  onLookFurther,
}: Props) {
  useKeys({ n: () => void refetch() });
  const proposals = isFetching ? undefined : data?.proposals;
  return (
    <>
      {isFetching && <EmptyState icon={ScanSearch} title="Looking through the library…" />}
      {error && !isFetching && (
        <EmptyState icon={CircleAlert} title="That did not work">
          <p>{error.message}</p>
        </EmptyState>
      )}
      {proposals?.length === 0 && (
        <EmptyState icon={CheckCheck} title={areDoubts ? 'Nothing looks wrong' : 'No candidates'}>
          <p>{whenEmpty}</p>
        </EmptyState>
      )}
      {proposals && proposals.length > 0 && (
        <ProposalList key={dataUpdatedAt} proposals={proposals} areDoubts={areDoubts} />
      )}
      <footer className="status-bar">
        <output>{proposals && plural(proposals.length, areDoubts ? 'doubt' : 'candidate')}</output>
        {proposals && data?.mayBeMore && (
          <button className="link" onClick={onLookFurther}>
            Look further
          </button>
        )}
        <span className="keys">
          <kbd>L</kbd> loupe <kbd>N</kbd> look again, with what you have taught it
        </span>
      </footer>
    </>
  );
}
