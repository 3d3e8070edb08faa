import type { Keyword, KeywordKind } from '../../../shared/domain.ts';
import { Choice } from '../../controls/choice.tsx';
import { decide } from '../../engine/requests.ts';

const KINDS: Record<KeywordKind, string> = {
  subjects: 'Subjects',
  people: 'People',
  places: 'Places',
  events: 'Events',
  dates: 'Dates',
};

/** How one keyword, or each of several, may be suggested. */
export function KeywordRules({ keywords, parent }: { keywords: Keyword[]; parent?: Keyword }) {
  const paths = keywords.map(({ path }) => path);
  const isOne = keywords.length === 1;
  const isNever = keywords.every(({ neverSuggest }) => neverSuggest);
  const { branchKind } = keywords[0]!;
  const isMixed = keywords.some((one) => one.branchKind !== branchKind);
  return (
    <section className="rules">
      <h3>Suggesting</h3>
      <label>
        <input
          type="checkbox"
          checked={isNever}
          onChange={() => decide('neverSuggest', { paths, never: !isNever })}
        />{' '}
        {isOne ? 'Never suggest it, nor any under it' : 'Never suggest them, nor any under them'}
      </label>
      {isNever && parent?.neverSuggest && <small>It has that from “{parent.name}”.</small>}
      <div>
        {isOne ? 'It holds' : 'They hold'}{' '}
        <Choice<KeywordKind | ''>
          label={isOne ? `What ${paths[0]} holds` : 'What they hold'}
          options={
            { ...(isMixed && { '': 'Different kinds' }), ...KINDS } as Record<KeywordKind | '', string>
          }
          value={isMixed ? '' : branchKind}
          onChoose={(kind) => kind && decide('markBranch', { paths, kind })}
        />
      </div>
      <small>
        People and dates need a text or a folder that names them. Places and events need that, or a photo of
        the same scene. None of them is suggested by its name alone, nor is a term that judges a person.
      </small>
    </section>
  );
}
