import './photos.css';
import { Save } from 'lucide-react';
import { fileName } from '../../../shared/file-name.ts';
import { CorpusActions } from '../../controls/corpus-actions.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useAnswer } from '../../engine/answers.ts';
import { showDialog } from '../../shell/dialog-store.ts';
import type { Place, ScreenProps } from '../../shell/place.ts';
import { AddPhotos } from './add-photos.tsx';
import { Browser } from './browser.tsx';
import { RemoveFolder } from './files/remove-folder.tsx';
import { ByKeyword } from './review/by-keyword.tsx';
import { Doubts } from './review/doubts.tsx';
import { Queue } from './review/queue.tsx';
import { keywordUnderReview } from './review/review-session.ts';
import { Welcome } from './welcome.tsx';

const WAYS: [way: Place['review'], label: string, key: string][] = [
  [undefined, 'By photo', 'p'],
  ['queue', 'Queue', 'q'],
  ['keyword', 'By keyword', 'b'],
  ['doubts', 'Looks wrong', 'o'],
];

export function PhotosScreen({
  overview,
  place: { corpusId, folder, review, keyword, photoIds },
  goTo,
}: ScreenProps) {
  const show = (
    way: Place['review'],
    of = way === 'keyword' && review !== way ? keywordUnderReview() : undefined,
  ) => goTo({ screen: 'photos', corpusId, folder, review: way, keyword: of });
  useKeys({
    ...Object.fromEntries(WAYS.map(([way, , key]) => [key, () => show(way)])),
    w: () => showDialog('write'),
  });
  const corpus = overview.corpora.find(({ id }) => id === corpusId);
  const shownFolder = useAnswer('photoFolders').data?.find(({ path }) => path === folder);
  const scope = { corpusId, folder };
  if (overview.photoCount === 0 && corpusId === undefined && keyword === undefined && !photoIds)
    return <Welcome onTeach={() => goTo({ screen: 'sources', teach: '' })} />;
  return (
    <div className="screen photos-screen">
      <header className="toolbar">
        <h1 className="one-line" title={folder}>
          {folder ? fileName(folder) : (corpus?.name ?? 'Photos')}
        </h1>
        {shownFolder ? <RemoveFolder {...shownFolder} /> : corpus && <CorpusActions corpus={corpus} />}
        <fieldset className="segmented" aria-label="Review">
          {WAYS.map(([way, label, key]) => (
            <button
              key={key}
              aria-pressed={review === way}
              aria-keyshortcuts={key}
              title={`${label} (${key.toUpperCase()})`}
              onClick={() => show(way)}
            >
              {label}
            </button>
          ))}
        </fieldset>
        <AddPhotos />
        <button
          className="button"
          aria-keyshortcuts="w"
          title="Write keywords to the files (W)"
          onClick={() => showDialog('write')}
        >
          <Save /> Write…
        </button>
      </header>
      {review === undefined && (
        <Browser
          key={photoIds ? '' : keyword}
          scope={scope}
          start={{ keyword, among: photoIds }}
          hasWordModel={overview.wordModel === 'ready'}
          onReviewKeyword={(path) => show('keyword', path)}
        />
      )}
      {review === 'queue' && (
        <Queue
          scope={scope}
          keyword={keyword}
          onKeyword={(path) => show('queue', path)}
          onFolder={(path) => goTo({ screen: 'photos', corpusId, folder: path, review })}
        />
      )}
      {review === 'keyword' && (
        <ByKeyword keyword={keyword} scope={scope} onChoose={(path) => show('keyword', path)} />
      )}
      {review === 'doubts' && <Doubts scope={scope} />}
    </div>
  );
}
