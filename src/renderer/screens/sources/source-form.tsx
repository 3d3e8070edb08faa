import { useMutation } from '@tanstack/react-query';
import { Flame } from 'lucide-react';
import { useId, useState } from 'react';
import type { Corpus } from '../../../shared/domain.ts';
import { SERVICES, type Service } from '../../../shared/sources.ts';
import { Choice } from '../../controls/choice.tsx';
import { act, ask, decideThen } from '../../engine/requests.ts';

const INTERVALS = { 1: 'Every hour', 6: 'Every 6 hours', 24: 'Every day', 168: 'Every week' };

/** Nothing is asked of the web until the button is pressed. */
function HotQueries({ onPick }: { onPick: (query: string) => void }) {
  const { mutate, data, isPending } = useMutation({ mutationFn: () => ask('hotNow'), networkMode: 'always' });
  return (
    <div className="hot-queries">
      <button type="button" className="link" disabled={isPending} onClick={() => mutate()}>
        <Flame /> {isPending ? 'Asking Wikipedia and Google Trends…' : 'What is hot now?'}
      </button>
      {[...Map.groupBy(data?.queries ?? [], ({ from }) => from)].map(([from, queries]) => (
        <p key={from}>
          <small>{from}</small>
          {queries.map(({ query, interest }) => (
            <button
              key={query}
              type="button"
              className="badge"
              title={interest}
              onClick={() => onPick(query)}
            >
              {query}
            </button>
          ))}
        </p>
      ))}
      {data?.problems.map((problem) => (
        <p key={problem} className="problem">
          {problem}
        </p>
      ))}
    </div>
  );
}

export function SourceForm({ corpora, onCollect }: { corpora: Corpus[]; onCollect: () => void }) {
  const [target, setTarget] = useState('');
  const [service, setService] = useState<Service>('commons');
  const [name, setName] = useState('');
  const [hours, setHours] = useState('6');
  const listId = useId();
  const site = /^(?:(?:https?|feed):\/\/(?:www\.)?|www\.|(?=[^\s/]+\.[a-z]{2,}\/\S*$))([^\s/]+)/i.exec(
    target.trim(),
  )?.[1];
  const usualName = site ?? target.trim();
  const request = { kind: site ? ('address' as const) : service, target, corpus: name.trim() || usualName };
  return (
    <form
      className="source-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (event.nativeEvent.submitter?.getAttribute('name') === 'watch')
          return decideThen(() => setTarget(''), 'addWatch', { ...request, everyHours: Number(hours) });
        act('collect', request);
        onCollect();
      }}
    >
      <div>
        <input
          aria-label="Search or address"
          placeholder="A search such as “jaguar”, or the address of a feed or page"
          required
          pattern=".*\S.*"
          value={target}
          onChange={(event) => setTarget(event.target.value)}
        />
        {!site && <Choice label="Service" options={SERVICES} value={service} onChoose={setService} />}
      </div>
      <div>
        <label>
          Corpus{' '}
          <input
            list={listId}
            placeholder={usualName || 'Named after the source'}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <datalist id={listId}>
          {corpora.map((corpus) => (
            <option key={corpus.id} value={corpus.name} />
          ))}
        </datalist>
        <button className="button">Collect once</button>
        <Choice<string> label="How often" options={INTERVALS} value={hours} onChoose={setHours} />
        <button className="button primary" name="watch">
          Watch
        </button>
      </div>
      <HotQueries onPick={setTarget} />
    </form>
  );
}
