import { FolderOpen, Maximize2, ScanSearch } from 'lucide-react';
import { CATALOGUE_FIELDS, CREDIT_FIELDS, TEXT_FIELDS, type PhotoDetail } from '../../../shared/domain.ts';
import { fileName } from '../../../shared/file-name.ts';
import { plural } from '../../../shared/plural.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { refreshKept, useAnswer, useSteadyAnswer } from '../../engine/answers.ts';
import { act, decideThen } from '../../engine/requests.ts';
import { KeywordEditor } from './keyword-editor.tsx';
import { RecordEditor } from './record-editor.tsx';
import { Suggestions } from './suggestions.tsx';

export function About({ photo, withRecord }: { photo: PhotoDetail; withRecord?: boolean }) {
  const rows = [
    ...(withRecord ? CATALOGUE_FIELDS : []).map((field) => [
      field,
      field === 'date' ? photo.date?.replace(/T(\d\d:\d\d).*/, ' $1') : photo[field],
    ]),
    ['size', `${photo.width} × ${photo.height}`],
    ['paired with', photo.companion && fileName(photo.companion)],
    ...[...TEXT_FIELDS, ...CREDIT_FIELDS].flatMap((field) =>
      [...new Set(photo.appearances.map((appearance) => appearance[field]))].map((text) => [field, text]),
    ),
  ].filter(([, text]) => text);
  return (
    <section>
      <h3>About</h3>
      <dl className="texts">
        {rows.map(([field, text], i) => (
          <div key={i}>
            <dt>{field}</dt>
            <dd>
              {field === 'page' && /^https?:/.test(text!) ? (
                <button className="link" title="Open in your browser" onClick={() => act('openLink', text!)}>
                  {text}
                </button>
              ) : (
                text
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface Props {
  /** The one at the cursor. */
  photoId: number;
  /** All that a decision applies to. */
  photoIds: number[];
  /** Given where several photos are selected, each of which has sure suggestions of its own. */
  onAcceptEach?: () => void;
  onLoupe: () => void;
  onLike: () => void;
  onNext: () => void;
}

export function Inspector({ photoId, photoIds, onAcceptEach, onLoupe, onLike, onNext }: Props) {
  const { data: photo, error } = useSteadyAnswer('photo', photoId);
  const { data: overview } = useAnswer('overview');
  const isMany = photoIds.length > 1;
  return (
    <aside className="inspector" aria-label="Selected photo">
      {error && <p className="muted">{error.message}</p>}
      {photo && !error && (
        <>
          <Thumbnail photo={photo} />
          <header>
            <h2 className="one-line" title={photo.file} aria-live="polite">
              {isMany ? plural(photoIds.length, 'photo') : fileName(photo.file)}
            </h2>
            <IconButton icon={Maximize2} label="Loupe (L)" onClick={onLoupe} />
            <IconButton icon={ScanSearch} label="More like this (M)" onClick={onLike} />
            <IconButton
              icon={FolderOpen}
              label="Show in its folder"
              onClick={() => act('showInFolder', photo.id)}
            />
          </header>
          {photo.offline && (
            <p className="muted">Offline. It keeps its keywords, and can still be reviewed.</p>
          )}
          <KeywordEditor photo={photo} photoIds={photoIds} />
          <Suggestions
            key={`${photoId} ${photoIds.length} ${overview?.sureFrom} ${overview?.wordModel}`}
            photoIds={photoIds}
            onAcceptEach={onAcceptEach}
            onNext={onNext}
          />
          <RecordEditor key={`record ${photoId} ${photoIds.length}`} photoIds={photoIds} />
          {!isMany && <About photo={photo} />}
          <button
            className="link forget"
            title="No file is touched. To bring a photo back, undo this or drop its file on the window."
            onClick={() => decideThen(refreshKept, 'forgetPhotos', photoIds)}
          >
            Take {isMany ? 'them' : 'it'} out of the library
          </button>
        </>
      )}
    </aside>
  );
}
