import { levelsOf, leafOf } from '../../shared/keyword-path.ts';
import { keywordLabel } from './format.ts';

/** The term first, so that a narrow place cuts off its parents and not the term. */
export function KeywordName({ path, hint }: { path: string; hint?: string }) {
  const parents = levelsOf(path).slice(0, -1);
  return (
    <span className="one-line keyword-name" title={[keywordLabel(path), hint].filter(Boolean).join('\n')}>
      {leafOf(path)}
      {parents.length > 0 && <small> {parents.toReversed().join(' ‹ ')}</small>}
    </span>
  );
}
