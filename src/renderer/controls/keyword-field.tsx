import { useQuery } from '@tanstack/react-query';
import { useId, useState, type KeyboardEvent, type Ref } from 'react';
import { isKeyword, leafOf, typedKeywords } from '../../shared/keyword-path.ts';
import type { Completion } from '../../shared/review.ts';
import { answerQuery, useAnswer } from '../engine/answers.ts';
import { ask, showProblem } from '../engine/requests.ts';
import { KeywordName } from './keyword-name.tsx';
import { leaveOn } from './use-keys.ts';

interface Props {
  label: string;
  placeholder?: string;
  ref?: Ref<HTMLInputElement>;
  /** It gives photos keywords, so it takes several, and new ones too. */
  isForTagging?: boolean;
  /** It offers headings too, and Enter takes the first that it offers. */
  picksKnown?: boolean;
  /** It offers nothing of these keywords' branches. */
  outside?: string[];
  onChoose: (keywords: string[]) => void;
  onType?: (text: string) => void;
}

/** One that `isNew` is the text as it was typed. */
type Option = Pick<Completion, 'path'> & Partial<Completion> & { isNew?: true };

/**
 * A field that completes keywords from the vocabulary. Semicolons part several. A text that stands for no single
 * keyword stays in the field with what it may mean, unless it can simply become a new keyword.
 */
export function KeywordField({
  label,
  placeholder = label,
  ref,
  isForTagging,
  picksKnown,
  outside,
  onChoose,
  onType,
}: Props) {
  const firstActive = picksKnown ? 0 : -1;
  const [[typed, active], setState] = useState<[text: string, active: number]>(['', firstActive]);
  const [hasFocus, setFocus] = useState(false);
  const listId = useId();
  const isClosed = useAnswer('overview').data?.isVocabularyClosed;
  const last = typed.split(';').at(-1)!.trim();
  const asking = { typed: last, withHeadings: picksKnown, outside };
  const { data = [], isPlaceholderData } = useQuery({
    ...answerQuery('completeKeyword', asking),
    enabled: last !== '',
    placeholderData: (earlier) => earlier,
  });

  function optionsFrom(known: Completion[]): Option[] {
    const same = known.filter(({ path, synonym }) =>
      [path, leafOf(path), synonym].some((name) => name?.toLowerCase() === last.toLowerCase()),
    );
    // In an open vocabulary Enter makes a new keyword by itself, unless the text would be taken for a known one.
    const offersNew = isClosed
      ? same.length === 0
      : same.length > 0 && !same.some(({ path }) => path === last);
    return isForTagging && offersNew && isKeyword(last) ? [...known, { path: last, isNew: true }] : known;
  }
  const options = last && hasFocus ? optionsFrom(data) : [];

  async function choose(completed?: string): Promise<void> {
    const given = typedKeywords(completed === undefined ? typed : typed.replace(/[^;]*$/, ''));
    setState(['', firstActive]);
    if (!isForTagging && given.length + Number(completed !== undefined) > 1) {
      setState([typed, firstActive]);
      throw new Error('Choose one keyword here.');
    }
    const meanings = given.length > 0 ? await ask('keywordsMeant', given) : [];
    const isSettled = (i: number) =>
      meanings[i]!.length === 1 || (meanings[i]!.length === 0 && isForTagging && !isClosed);
    const open = given.filter((_, i) => !isSettled(i));
    const paths = [
      ...given.flatMap((text, i) => (isSettled(i) ? (meanings[i]![0] ?? text) : [])),
      ...(completed ? [completed] : []),
    ];
    if (paths.length > 0) onChoose(paths);
    // The next keyword may have been begun meanwhile.
    if (open.length > 0)
      setState(([since]) => [[...open, ...(since ? [since] : [])].join('; '), since ? firstActive : 0]);
  }

  /** Enter may come before the completions of what was typed last. */
  async function onEnter(): Promise<void> {
    if (active < 0 || !last) return choose();
    const known = isPlaceholderData || data.length === 0 ? await ask('completeKeyword', asking) : data;
    const option = optionsFrom(known)[active];
    if (option) return choose(option.path);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (step) setState([typed, Math.max(firstActive, Math.min(active + step, options.length - 1))]);
    else if (event.key === 'Enter') onEnter().catch(showProblem);
    else return leaveOn(event, 'Escape');
    event.preventDefault();
  }

  const isUnknown =
    active >= 0 && hasFocus && last !== '' && !isPlaceholderData && data.every(({ isNear }) => isNear);
  return (
    <div className="keyword-field">
      <input
        ref={ref}
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={listId}
        aria-activedescendant={options[active] && `${listId}${active}`}
        placeholder={placeholder}
        value={typed}
        onChange={({ target: { value } }) => {
          setState([value, firstActive]);
          onType?.(value);
        }}
        onKeyDown={onKeyDown}
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
      />
      <div className="completions" hidden={options.length === 0 && !isUnknown}>
        {isUnknown && <output>“{last}” is not in the vocabulary.</output>}
        <div id={listId} role="listbox" aria-label="Known keywords" hidden={options.length === 0}>
          {options.map(({ path, synonym, photoCount = 0, isNear, isNew, isProposed }, i) => (
            <div
              key={isNew ? '' : path}
              id={`${listId}${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === active}
              onMouseDown={(event) => {
                event.preventDefault();
                choose(path).catch(showProblem);
              }}
            >
              {isNew ? (
                <span className="one-line muted">
                  {isClosed ? 'Propose' : 'Add'} “{path}” as a new term
                </span>
              ) : (
                <KeywordName path={path} />
              )}
              {synonym && <small className="one-line">for {synonym}</small>}
              {isNear && <small>nearest</small>}
              {isProposed && <small>proposed</small>}
              {photoCount > 0 && <span className="count">{photoCount.toLocaleString('en')}</span>}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
