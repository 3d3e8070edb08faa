import { fileName } from '../../../shared/file-name.ts';
import { plural } from '../../../shared/plural.ts';
import type { PlannedKeyword, TopicTree } from '../../../shared/topics.ts';
import { keywordLabel } from '../../controls/format.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useAnswer } from '../../engine/answers.ts';

const PHOTOS_SHOWN = 12;
const STATUS: Record<PlannedKeyword['status'], string> = {
  existing: '',
  synonym: 'gains a synonym',
  new: 'new',
  candidate: 'proposed',
};

export function ApprovalPreview({ topic: { id, target } }: { topic: TopicTree }) {
  const { data: preview, error } = useAnswer('previewApproval', id);
  const gain = (count: number) =>
    count === 0
      ? 'No other photo'
      : `${preview?.mayBeMore ? 'At least ' : ''}${plural(count, 'other photo')}`;
  return (
    <section className="approval-preview" aria-label="What approving changes">
      <h3>What approving changes</h3>
      <p className="muted">
        {preview
          ? `${preview.rejectedCount > 0 ? `${preview.photoCount} of its photos` : `Its ${plural(preview.photoCount, 'photo')}`} get ${preview.terms.length > 0 ? 'these keywords' : 'the name that you give'}.`
          : (error?.message ?? 'Working it out…')}
      </p>
      {preview && (
        <>
          <ul className="chips">
            {preview.terms.map(({ word, keyword, status }) => (
              <li key={word}>
                <span className="one-line">{keywordLabel(keyword)}</span>
                <small>{STATUS[status]}</small>
              </li>
            ))}
          </ul>
          {preview.rejectedCount > 0 && (
            <p>
              Nothing is given to the {plural(preview.rejectedCount, 'photo')} of its rejected sub-topics.
            </p>
          )}
          {preview.terms.map(
            ({ word, keyword, photoCount }) =>
              photoCount < preview.photoCount && (
                <p key={word}>
                  “{keywordLabel(keyword)}” stays off the {plural(preview.photoCount - photoCount, 'photo')}{' '}
                  that it was removed from.
                </p>
              ),
          )}
          {preview.movedCount > 0 && (
            <p>
              “{keywordLabel(target!)}” is taken off {plural(preview.movedCount, 'photo')}
              {preview.lostKeywords.map((keyword) => `, as is “${keywordLabel(keyword)}”`)}.
            </p>
          )}
          <p>{gain(preview.gaining.length)} in the library would gain its name as a suggestion.</p>
          <div>
            {preview.gaining.slice(0, PHOTOS_SHOWN).map((photo) => (
              <Thumbnail key={photo.id} photo={photo} hint={fileName(photo.file)} />
            ))}
          </div>
        </>
      )}
    </section>
  );
}
