import { CheckCheck, CircleAlert, ScanSearch } from 'lucide-react';
import { plural } from '../../../../shared/plural.ts';
import { EmptyState } from '../../../controls/empty-state.tsx';
import { useKeys } from '../../../controls/use-keys.ts';
import { ThumbnailSize } from '../thumbnail-size.tsx';
import { ProposalList } from './proposal-list.tsx';
import { useReviewSession, type ReviewOf } from './review-session.ts';

/** `whenEmpty` says why there may be none. */
export function ProposalResults({ whenEmpty, ...review }: ReviewOf & { whenEmpty: string }) {
  const { session, change, lookAgain, lookFurther } = useReviewSession(review);
  const { found, error } = session ?? {};
  const proposals = found?.proposals;
  const areDoubts = review.keyword === undefined;
  useKeys({ n: lookAgain });
  return (
    <>
      {!found && !error && <EmptyState icon={ScanSearch} title="Looking through the library…" />}
      {error && (
        <EmptyState icon={CircleAlert} title="That did not work">
          <p>{error.message}</p>
        </EmptyState>
      )}
      {proposals?.length === 0 && (
        <EmptyState icon={CheckCheck} title={areDoubts ? 'Nothing looks wrong' : 'No candidates'}>
          <p>{whenEmpty}</p>
        </EmptyState>
      )}
      {session && proposals && proposals.length > 0 && (
        <ProposalList proposals={proposals} areDoubts={areDoubts} session={session} onChange={change} />
      )}
      <footer className="status-bar">
        <output>{proposals && plural(proposals.length, areDoubts ? 'doubt' : 'candidate')}</output>
        {found?.mayBeMore && (
          <button className="link" onClick={lookFurther}>
            Look further
          </button>
        )}
        <span className="keys">
          <kbd>L</kbd> loupe <kbd>N</kbd> look again
        </span>
        <ThumbnailSize />
      </footer>
    </>
  );
}
