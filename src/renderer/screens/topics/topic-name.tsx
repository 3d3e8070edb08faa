import { useQuery } from '@tanstack/react-query';
import { useId, useState, type Ref } from 'react';
import { leafOf } from '../../../shared/keyword-path.ts';
import { type TopicTree, isOpen } from '../../../shared/topics.ts';
import { keywordLabel } from '../../controls/format.ts';
import { useKeys } from '../../controls/use-keys.ts';
import { answerQuery } from '../../engine/answers.ts';
import { decide } from '../../engine/requests.ts';

/** It completes from the vocabulary. */
export function TopicNameField({ topic, ref }: { topic: TopicTree; ref: Ref<HTMLInputElement> }) {
  const { id, name } = topic;
  const [typed, setTyped] = useState('');
  const { data: completions = [] } = useQuery({
    ...answerQuery('completeKeyword', { typed }),
    enabled: typed !== '',
  });
  const listId = useId();
  return (
    <>
      <input
        ref={ref}
        className="topic-name"
        aria-label="Topic name"
        title={isOpen(topic) ? 'Rename (N)' : undefined}
        placeholder="Name this group"
        defaultValue={name ?? ''}
        readOnly={!isOpen(topic)}
        list={listId}
        onChange={({ target }) => setTyped(target.value.trim())}
        onBlur={({ target }) => {
          if (!target.value.trim()) target.value = name ?? '';
          else if (target.value !== name) decide('renameTopic', { id, name: target.value });
        }}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape') currentTarget.value = name ?? '';
          if (key === 'Escape' || key === 'Enter') currentTarget.blur();
        }}
      />
      <datalist id={listId}>
        {completions.map(({ path, synonym }) => (
          <option key={path} value={path} label={synonym && `for ${synonym}`} />
        ))}
      </datalist>
    </>
  );
}

/** Each keeps its number while the topic is on the desk, so that a second press changes nothing. */
export function OtherNames({ topic: { id, name, names } }: { topic: TopicTree }) {
  const [offered, setOffered] = useState(names);
  const now = [name, ...names];
  const isSame = offered.every((one) => now.includes(one));
  if (!isSame || names.some((one) => !offered.includes(one)))
    setOffered(isSame ? [...new Set([...offered, ...names])] : names);
  const pick = (other: string) => () => other !== name && decide('renameTopic', { id, name: other });
  useKeys(Object.fromEntries(offered.map((other, i) => [i + 1, pick(other)])));
  return (
    offered.length > 0 && (
      <ul className="other-names" aria-label="Other names">
        {offered.map((other, i) => (
          <li key={other}>
            <button
              className="button"
              aria-pressed={other === name}
              aria-keyshortcuts={String(i + 1)}
              title={`Name it “${keywordLabel(other)}”`}
              onClick={pick(other)}
            >
              <kbd aria-hidden>{i + 1}</kbd> {leafOf(other)}
            </button>
          </li>
        ))}
      </ul>
    )
  );
}
