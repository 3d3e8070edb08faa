import { X } from 'lucide-react';
import { useEffect } from 'react';
import { fileName } from '../../shared/file-name.ts';
import type { JobView } from '../../shared/jobs.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { FileList, SkippedFiles } from '../controls/skipped-files.tsx';
import { useAnswer } from '../engine/answers.ts';
import { act } from '../engine/requests.ts';

const CLEAN_OUTCOME_SHOWN_MS = 6000;

function JobCard({
  job: { id, kind, title, state, progress, timeLeft, outcome, notes, skipped, notices },
}: {
  job: JobView;
}) {
  const endedCleanly =
    state === 'done' && kind !== 'words' && skipped.length + notices.length + notes.length === 0;
  useEffect(() => {
    const timer = endedCleanly ? setTimeout(() => act('dismissJob', id), CLEAN_OUTCOME_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [endedCleanly, id]);
  const { stage = 'Starting', done = 0, total } = progress ?? {};

  return (
    <li className={`job ${state}`}>
      <header>
        <strong className="one-line" title={title}>
          {title}
        </strong>
        {state !== 'running' && <IconButton icon={X} label="Dismiss" onClick={() => act('dismissJob', id)} />}
      </header>
      {state === 'running' ? (
        <>
          <progress aria-label={title} max={total} value={total ? done : undefined} />
          <p>
            {stage}
            {total ? ` · ${done.toLocaleString('en')} of ${total.toLocaleString('en')}` : '…'}
          </p>
          <footer>
            <p>{timeLeft}</p>
            <button className="link" onClick={() => act('cancelJob', id)}>
              {kind === 'words' ? 'Pause' : 'Cancel'}
            </button>
          </footer>
        </>
      ) : (
        <p>{kind === 'words' && state === 'done' ? 'Paused. It goes on at the next start.' : outcome}</p>
      )}
      {kind === 'undo' && state === 'failed' && (
        <button className="link" onClick={() => act('undoTheRest')}>
          Leave those files, and undo
        </button>
      )}
      {kind === 'collect' && state === 'failed' && (
        <button className="link" onClick={() => act('retryJob', id)}>
          Retry
        </button>
      )}
      {kind === 'words' && state !== 'running' && (
        <button className="link" onClick={() => act('resumeWords')}>
          Resume
        </button>
      )}
      {notes.length > 0 && <p className="note">{notes.join('\n')}</p>}
      {notices.length > 0 && (
        <FileList label="See what changed" title="Changed outside Tagwright" files={notices} />
      )}
      {skipped.length > 0 && <SkippedFiles skipped={skipped} />}
    </li>
  );
}

/** Long work: what is running, how it ended, and what can be resumed. */
export function Activity() {
  const { data: jobs = [] } = useAnswer('jobs');
  const { data: interrupted = [] } = useAnswer('interruptedImports');
  return (
    <ul className="activity" aria-label="Activity">
      {interrupted.map(({ jobId, source }) => (
        <li className="job" key={`interrupted ${jobId}`}>
          <header>
            <strong className="one-line" title={source}>
              Import “{fileName(source)}”
            </strong>
            <IconButton icon={X} label="Do not resume" onClick={() => act('dismissImport', jobId)} />
          </header>
          <footer>
            <p>Not finished.</p>
            <button className="link" onClick={() => act('resumeImport', jobId)}>
              Resume
            </button>
          </footer>
        </li>
      ))}
      {jobs.toReversed().map((job) => (
        <JobCard key={job.id} job={job} />
      ))}
    </ul>
  );
}
