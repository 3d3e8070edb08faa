import type { Keyword } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { KeywordActions } from './keyword-actions.tsx';
import { KeywordRules } from './keyword-rules.tsx';

const MOST_NAMED = 12;

export function SeveralInspector({ keywords }: { keywords: Keyword[] }) {
  const names = keywords.slice(0, MOST_NAMED).map(({ name }) => name);
  return (
    <aside className="inspector keyword-inspector" aria-label="Selected keywords">
      <h2>{plural(keywords.length, 'keyword')}</h2>
      <p className="muted">
        {names.join(', ')}
        {keywords.length > MOST_NAMED && ' and more'}
      </p>
      <KeywordActions keywords={keywords} />
      <KeywordRules keywords={keywords} />
    </aside>
  );
}
