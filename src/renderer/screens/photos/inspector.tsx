import { FolderOpen } from 'lucide-react';
import { CREDIT_FIELDS, TEXT_FIELDS, type Appearance } from '../../../shared/domain.ts';
import { fileName } from '../../controls/format.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useSteadyAnswer } from '../../engine/answers.ts';
import { act } from '../../engine/requests.ts';
import { KeywordEditor } from './keyword-editor.tsx';
import { Suggestions } from './suggestions.tsx';

function Texts({ appearances }: { appearances: Appearance[] }) {
  const rows = [...TEXT_FIELDS, ...CREDIT_FIELDS].flatMap((field) =>
    [...new Set(appearances.flatMap((appearance) => appearance[field] ?? []))].map((text) => ({
      field,
      text,
    })),
  );
  return (
    rows.length > 0 && (
      <section>
        <h3>Came with</h3>
        <dl className="texts">
          {rows.map(({ field, text }) => (
            <div key={field + text}>
              <dt>{field}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      </section>
    )
  );
}

export function Inspector({ photoId, hasTrainingSet }: { photoId: number; hasTrainingSet: boolean }) {
  const { data: photo, error } = useSteadyAnswer('photo', photoId);
  return (
    <aside className="inspector" aria-label="Selected photo">
      {error && <p className="muted">{error.message}</p>}
      {photo && !error && (
        <>
          <Thumbnail photo={photo} />
          <header>
            <h2 className="one-line" title={photo.file}>
              {fileName(photo.file)}
            </h2>
            <span className="muted">
              {photo.width} × {photo.height}
            </span>
            <IconButton
              icon={FolderOpen}
              label="Show in its folder"
              onClick={() => act('showInFolder', photo.id)}
            />
          </header>
          <KeywordEditor key={`keywords ${photo.id}`} photo={photo} />
          <Suggestions key={`suggestions ${photoId}`} photoId={photoId} hasTrainingSet={hasTrainingSet} />
          <Texts appearances={photo.appearances} />
        </>
      )}
    </aside>
  );
}
