import { useEffect, useId, useState } from 'react';
import type { Corpus } from '../../../shared/domain.ts';
import type { JobView } from '../../../shared/jobs.ts';
import { CHECK_EVERY_HOURS, SERVICES, type Service } from '../../../shared/sources.ts';
import { isLikelyAddress, typedAddress } from '../../../shared/typed-address.ts';
import { Choice } from '../../controls/choice.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { act, ask, decideThen, showProblem } from '../../engine/requests.ts';
import type { GoTo } from '../../shell/place.ts';
import { HotQueries } from './hot-queries.tsx';

const INTERVALS = { 1: 'Every hour', 6: 'Every 6 hours', 24: 'Every day', 168: 'Every week' };

function Collecting({ job: { id, state, progress, outcome } }: { job: JobView }) {
  return (
    <output className="collecting">
      <span className={state === 'failed' ? 'problem' : 'muted'}>
        {outcome ?? `${progress?.stage ?? 'Starting'}…`}
      </span>
      {state === 'failed' && (
        <button type="button" className="link" onClick={() => act('retryJob', id)}>
          Retry
        </button>
      )}
    </output>
  );
}

export function SourceForm({ corpora, goTo }: { corpora: Corpus[]; goTo: GoTo }) {
  const [target, setTarget] = useState('');
  const [service, setService] = useState<Service>('commons');
  /** Overrules the guess, for such as "amazon.com", which may be an address or a search. */
  const [saidToBeAddress, setSaidToBeAddress] = useState<boolean>();
  const [name, setName] = useState('');
  const [hours, setHours] = useState(String(CHECK_EVERY_HOURS.usual));
  const [asked, setAsked] = useState<{ jobId: number; target: string }>();
  const listId = useId();

  // Someone who has typed on is neither told of the earlier source here, nor taken to its topics.
  const job = useAnswer('jobs').data?.find(({ id }) => id === asked?.jobId && asked.target === target);
  const corpusId = job?.corpusId;
  useEffect(() => {
    if (corpusId !== undefined) goTo({ screen: 'topics', corpusId });
  }, [corpusId, goTo]);

  function enter(text: string, isAddress?: boolean): void {
    setTarget(text);
    setSaidToBeAddress(isAddress);
  }
  const url = typedAddress(target);
  const isAddress = saidToBeAddress ?? isLikelyAddress(target);
  const usualName = (isAddress && url?.host.replace(/^www\./, '')) || target.trim();
  const request = {
    kind: isAddress ? ('address' as const) : service,
    target,
    corpus: name.trim() || usualName,
  };
  return (
    <form
      className="source-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (event.nativeEvent.submitter?.getAttribute('name') === 'watch')
          return decideThen(() => enter(''), 'addWatch', { ...request, everyHours: Number(hours) });
        if (job?.state === 'failed') act('dismissJob', job.id);
        ask('collect', request).then((jobId) => setAsked({ jobId, target }), showProblem);
      }}
    >
      <div>
        <input
          aria-label="Search or address"
          placeholder="A search such as “jaguar”, or the address of a feed, a page or a IIIF collection"
          required
          pattern=".*\S.*"
          value={target}
          onChange={(event) => enter(event.target.value)}
        />
        <Choice<string>
          label="Service"
          options={url || isAddress ? { address: 'Web address', ...SERVICES } : SERVICES}
          value={request.kind}
          onChoose={(kind) => {
            setSaidToBeAddress(kind === 'address');
            if (kind !== 'address') setService(kind as Service);
          }}
        />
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
        <button className="button" disabled={job?.state === 'running'}>
          Collect once
        </button>
        <Choice<string> label="How often" options={INTERVALS} value={hours} onChoose={setHours} />
        <button className="button primary" name="watch">
          Watch
        </button>
      </div>
      {job && <Collecting job={job} />}
      <HotQueries onPick={(query) => enter(query, false)} />
    </form>
  );
}
