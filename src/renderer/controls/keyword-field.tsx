import { useQuery } from '@tanstack/react-query';
import { useId, useState, type KeyboardEvent, type Ref } from 'react';
import { leafOf } from '../../shared/keyword-path.ts';
import { answerQuery } from '../engine/answers.ts';
import { ask } from '../engine/requests.ts';
import { KeywordName } from './keyword-name.tsx';
import { leaveOn } from './use-keys.ts';

interface Props {
  label: string;
  placeholder?: string;
  ref?: Ref<HTMLInputElement>;
  /** Semicolons part several. */
  takesMany?: boolean;
  /** It offers headings too, and Enter takes the first that it offers. */
  picksKnown?: boolean;
  /** It offers nothing of this keyword's branch. */
  outside?: string;
  onChoose: (keywords: string[]) => void;
  onType?: (text: string) => void;
}

/** What is typed means a known keyword if it is exactly that one's path, or the name or synonym of that one alone. */
async function meant(typed: string): Promise<string> {
  const known = await ask('completeKeyword', { typed }).catch(() => []);
  const same = known.filter(({ path, synonym }) => leafOf(path) === typed || synonym === typed);
  return same.length === 1 && !known.some(({ path }) => path === typed) ? same[0]!.path : typed;
}

/** A field that completes keywords from the vocabulary. */
export function KeywordField({
  label,
  placeholder = label,
  ref,
  takesMany,
  picksKnown,
  outside,
  onChoose,
  onType,
}: Props) {
  const firstActive = picksKnown ? 0 : -1;
  const [[typed, active], setState] = useState<[text: string, active: number]>(['', firstActive]);
  const [hasFocus, setFocus] = useState(false);
  const listId = useId();
  const parts = (takesMany ? typed.split(';') : [typed]).map((part) => part.trim());
  const last = parts.at(-1)!;
  const { data = [], isPlaceholderData } = useQuery({
    ...answerQuery('completeKeyword', { typed: last, withHeadings: picksKnown, outside }),
    enabled: last !== '',
    placeholderData: (earlier) => earlier,
  });
  const options = last && hasFocus ? data : [];

  function choose(completed?: string): void {
    const given = (completed === undefined ? parts : parts.slice(0, -1)).filter(Boolean);
    setState(['', firstActive]);
    if (given.length > 0 || completed)
      void Promise.all(given.map(meant)).then((paths) => onChoose(completed ? [...paths, completed] : paths));
  }

  /** Enter may come before the completions of what was typed last. */
  async function pick(): Promise<void> {
    const known =
      isPlaceholderData || data.length === 0
        ? await ask('completeKeyword', { typed: last, withHeadings: true, outside })
        : data;
    if (last && known[active]) choose(known[active].path);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (step) setState([typed, Math.max(firstActive, Math.min(active + step, options.length - 1))]);
    else if (event.key === 'Enter' && picksKnown) void pick();
    else if (event.key === 'Enter') choose(options[active]?.path);
    else return leaveOn(event, 'Escape');
    event.preventDefault();
  }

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
      <div id={listId} role="listbox" aria-label="Known keywords" hidden={options.length === 0}>
        {options.map(({ path, synonym, photoCount }, i) => (
          <div
            key={path}
            id={`${listId}${i}`}
            role="option"
            tabIndex={-1}
            aria-selected={i === active}
            onMouseDown={(event) => {
              event.preventDefault();
              choose(path);
            }}
          >
            <KeywordName path={path} />
            {synonym && <small className="one-line">for {synonym}</small>}
            <span className="count">{photoCount > 0 && photoCount.toLocaleString('en')}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
