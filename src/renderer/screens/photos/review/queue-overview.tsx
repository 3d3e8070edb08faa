import './queue.css';
import { CheckCheck, CircleAlert, ScanSearch } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { fileName } from '../../../../shared/file-name.ts';
import { plural } from '../../../../shared/plural.ts';
import type { FolderProgress, QueuedKeyword, Readiness, Scope } from '../../../../shared/queue.ts';
import { EmptyState } from '../../../controls/empty-state.tsx';
import { KeyButton } from '../../../controls/key-button.tsx';
import { KeywordName } from '../../../controls/keyword-name.tsx';
import { Thumbnail } from '../../../controls/thumbnail.tsx';
import { useKeys } from '../../../controls/use-keys.ts';
import { useAnswer } from '../../../engine/answers.ts';
import { act } from '../../../engine/requests.ts';
import { NoSuggestions } from '../no-suggestions.tsx';
import { AcceptDialog } from './accept-dialog.tsx';

const number = (count: number) => count.toLocaleString('en');

function Keywords({ keywords, onOpen }: { keywords: QueuedKeyword[]; onOpen: (keyword: string) => void }) {
  const list = useRef<HTMLUListElement>(null);
  // By its keyword, since the order changes while suggestions are worked out.
  const [chosen, choose] = useState<string>();
  const cursor = Math.max(
    keywords.findIndex(({ keyword }) => keyword === chosen),
    0,
  );
  useEffect(() => list.current?.querySelector<HTMLElement>('[aria-current=true]')?.focus(), [chosen]);
  const step = (by: number) => () => choose((keywords[cursor + by] ?? keywords[cursor]!).keyword);
  useKeys({ arrowup: step(-1), arrowdown: step(1), j: () => onOpen(keywords[cursor]!.keyword) });
  return (
    <ul ref={list} className="queue" aria-label="Keywords with suggestions waiting">
      {keywords.map(({ keyword, sure, waiting, longShots, photos }, i) => (
        <li key={keyword}>
          <button
            aria-current={i === cursor}
            tabIndex={i === cursor ? 0 : -1}
            onClick={() => onOpen(keyword)}
          >
            <span className="named">
              <KeywordName path={keyword} />
              <small>
                {sure > 0 && <b>{number(sure)} sure</b>}
                {sure > 0 && waiting > sure && ', '}
                {waiting > sure && `${number(waiting - sure)} possible`}
                {waiting === 0 && plural(longShots, 'long shot')}
              </small>
            </span>
            <span className="strip" aria-hidden>
              {photos.map((photo) => (
                <Thumbnail key={photo.id} photo={photo} />
              ))}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Folders({ folders, onChoose }: { folders: FolderProgress[]; onChoose: (folder: string) => void }) {
  return (
    <section>
      <h3>Progress</h3>
      <ul className="folder-progress" aria-label="Progress of each folder">
        {folders.map(({ folder, photoCount, done, sure }) => (
          <li key={folder}>
            <button title={folder} onClick={() => onChoose(folder)}>
              <span className="one-line">{fileName(folder)}</span>
              <span className="count">
                {number(done)} of {number(photoCount)}
              </span>
              <progress value={done} max={photoCount} aria-hidden />
              {sure > 0 && <small>{plural(sure, 'sure suggestion')} waiting</small>}
            </button>
          </li>
        ))}
      </ul>
      <small>A photo is done when it has a keyword, and no sure suggestion waits.</small>
    </section>
  );
}

function readinessInWords({ photoCount, unseen, outdated }: Readiness): string {
  if (unseen > 0) return `Looked at ${number(photoCount - unseen)} of ${plural(photoCount, 'photo')} so far…`;
  return outdated > 0
    ? `Bringing ${plural(outdated, 'photo')} up to date…`
    : `Looked at ${photoCount === 1 ? '' : 'all '}${plural(photoCount, 'photo')}`;
}

interface Props {
  scope: Scope;
  onOpen: (keyword: string) => void;
  onFolder: (folder: string) => void;
}

/** The keywords that have suggestions waiting, and how far each folder is. */
export function QueueOverview({ scope, onOpen, onFolder }: Props) {
  const { data: queue, error } = useAnswer('queue', scope);
  const hasKeywords = useAnswer('overview').data?.hasKeywords;
  const [isAccepting, setAccepting] = useState(false);
  useKeys({ n: () => act('renewQueue', scope) });
  const isLooking = !queue || (hasKeywords && queue.unseen + queue.outdated > 0);
  const unlisted = queue ? queue.keywordCount - queue.keywords.length : 0;
  return (
    <div className="browser queue-overview">
      {error ? (
        <EmptyState icon={CircleAlert} title="That did not work">
          <p>{error.message}</p>
        </EmptyState>
      ) : queue && queue.keywords.length > 0 ? (
        <div className="stage">
          <Keywords keywords={queue.keywords} onOpen={onOpen} />
        </div>
      ) : (
        <EmptyState
          icon={isLooking ? ScanSearch : CheckCheck}
          title={isLooking ? 'Looking…' : 'Nothing is waiting'}
        >
          {!isLooking && <NoSuggestions hasOthers={false} />}
        </EmptyState>
      )}
      <aside className="inspector" aria-label="Progress">
        {queue && (
          <>
            <h2>{plural(queue.waiting, 'suggestion')} waiting</h2>
            <p className="muted">
              For {plural(queue.keywordCount, 'keyword')}
              {unlisted > 0 && `. The first ${queue.keywords.length} are listed.`}
            </p>
            {queue.sure > 0 && (
              <KeyButton
                label={`Accept the ${number(queue.sure)} sure…`}
                shortcut="s"
                isPrimary
                onPress={() => setAccepting(true)}
              />
            )}
            <Folders folders={queue.folders} onChoose={onFolder} />
          </>
        )}
      </aside>
      <footer className="status-bar">
        <output>{queue && hasKeywords && readinessInWords(queue)}</output>
        <span className="keys">
          <kbd>J</kbd> review the keyword <kbd>N</kbd> look again
        </span>
      </footer>
      {isAccepting && <AcceptDialog of={scope} onClose={() => setAccepting(false)} />}
    </div>
  );
}
