import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { tidyKeyword } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { teachingCorpus } from '../../../shared/sources.ts';
import { isOpen, type TopicTree } from '../../../shared/topics.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { keywordLabel } from '../../controls/format.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { answerQuery, useAnswer } from '../../engine/answers.ts';
import { decide, ask, showProblem } from '../../engine/requests.ts';
import type { GoTo } from '../../shell/place.ts';

const SHOWN = { pictures: 7, words: 4 };

function Sense({ topic, keyword, goTo }: { topic: TopicTree; keyword: string; goTo: GoTo }) {
  const { id, photos, keywords } = topic;
  const words = keywords
    .slice(0, SHOWN.words)
    .map((word) => word.keyword)
    .join(', ');
  return (
    <section aria-label={words || 'Pictures'}>
      <header>
        <p className="one-line">
          <strong>{words}</strong> <small>{plural(photos.length, 'picture')}</small>
        </p>
        <button className="link" onClick={() => goTo({ screen: 'topics', topicId: id })}>
          Look closer
        </button>
        {isOpen(topic) ? (
          <button className="button" onClick={() => decide('approveSense', { id, name: keyword })}>
            This is “{keywordLabel(keyword)}”
          </button>
        ) : (
          <span className="badge approved">Approved</span>
        )}
      </header>
      <div className="picture-row">
        {photos.slice(0, SHOWN.pictures).map((photo) => (
          <Thumbnail key={photo.id} photo={photo} />
        ))}
      </div>
    </section>
  );
}

function Senses({ keyword, jobId, goTo }: { keyword: string; jobId: number; goTo: GoTo }) {
  const runId = useAnswer('runs').data?.find(({ name }) => name === teachingCorpus(keyword))?.id;
  const { data: run } = useQuery({ ...answerQuery('run', runId!), enabled: runId !== undefined });
  const job = useAnswer('jobs').data?.find(({ id }) => id === jobId);
  if (job?.state === 'running') return <p className="muted">{job.progress?.stage ?? 'Starting'}…</p>;
  if (!run) return <p className="problem">{job?.outcome}</p>;
  return (
    <>
      {run.topics.map((topic) => (
        <Sense key={topic.id} topic={topic} keyword={keyword} goTo={goTo} />
      ))}
      {run.topics.some((topic) => !isOpen(topic)) && (
        <button className="button primary" onClick={() => goTo({ screen: 'photos' })}>
          See it suggested in Photos
        </button>
      )}
    </>
  );
}

export function TeachDialog({ given, goTo }: { given: string; goTo: GoTo }) {
  const [typed, setTyped] = useState(given);
  const [asked, setAsked] = useState<{ keyword: string; jobId: number }>();
  return (
    <Dialog title="Teach a keyword" onClose={() => goTo({ screen: 'sources' })}>
      <div className="teach">
        <p className="muted">
          Tagwright fetches pictures from Wikimedia Commons and sorts them by sense. Approve each group that
          shows what you mean.
        </p>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            ask('teach', typed).then(
              (jobId) => setAsked({ keyword: tidyKeyword(typed), jobId }),
              showProblem,
            );
          }}
        >
          <input
            aria-label="Keyword"
            placeholder="lighthouse"
            required
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <button className="button">Find examples</button>
        </form>
        {asked && <Senses {...asked} goTo={goTo} />}
      </div>
    </Dialog>
  );
}
