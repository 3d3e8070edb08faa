import './queue.css';
import { useEffect, useEffectEvent, useState } from 'react';
import { plural } from '../../../../shared/plural.ts';
import { SPOT_CHECK_FROM, type AcceptancePreview, type Scope } from '../../../../shared/queue.ts';
import type { Proposal } from '../../../../shared/review.ts';
import { reasonOf } from '../../../../shared/user-error.ts';
import { Dialog } from '../../../controls/dialog.tsx';
import { KeyButton } from '../../../controls/key-button.tsx';
import { KeywordName } from '../../../controls/keyword-name.tsx';
import { Thumbnail } from '../../../controls/thumbnail.tsx';
import { ask, decide, showProblem } from '../../../engine/requests.ts';
import { SpotCheck } from './spot-check.tsx';

type Of = Scope & { photoIds?: number[] };

/** It is asked for again while photos are pending, until it `isHeld`. */
function usePreview(of: Of, isHeld: boolean) {
  const [state, setState] = useState<{ preview?: AcceptancePreview; problem?: string }>({});
  const { preview } = state;
  const askAgain = useEffectEvent(() => ask('previewAcceptance', { ...of, isFirst: !preview }));
  useEffect(() => {
    let isWanted = !isHeld && preview?.pending !== 0;
    if (isWanted)
      askAgain().then(
        (next) => isWanted && setState({ preview: next }),
        (error: unknown) => isWanted && setState({ preview, problem: reasonOf(error) }),
      );
    return () => void (isWanted = false);
  }, [preview, isHeld]);
  return state;
}

/** Accepts each photo's own sure suggestions, after a preview by keyword and a spot check. */
export function AcceptDialog({ of, onClose }: { of: Of; onClose: () => void }) {
  const [isHeld, setHeld] = useState(false);
  const [sample, setSample] = useState<Proposal[]>();
  const [unticked, setUnticked] = useState(new Set<string>());
  const { preview, problem } = usePreview(of, isHeld);
  const ticked = preview?.keywords.filter(({ keyword }) => !unticked.has(keyword)) ?? [];
  const count = ticked.reduce((sum, one) => sum + one.count, 0);
  const chosen = { ticket: preview?.ticket ?? 0, without: [...unticked] };

  function accept(wrong: Iterable<Proposal> = []): void {
    decide('accept', {
      ...chosen,
      wrong: [...wrong].map(({ photo, keyword }) => ({ photoId: photo.id, keyword })),
    });
    onClose();
  }
  function goOn(): void {
    if (count < SPOT_CHECK_FROM) return accept();
    if (isHeld) return;
    setHeld(true);
    ask('sampleAcceptance', chosen).then(setSample, (error: unknown) => {
      showProblem(error);
      onClose();
    });
  }

  if (sample)
    return (
      <SpotCheck
        sample={sample}
        count={count}
        keyword={ticked.length === 1 ? ticked[0]!.keyword : undefined}
        advice="Consider reviewing them by keyword."
        onAccept={accept}
        onClose={() => {
          setSample(undefined);
          setHeld(false);
        }}
      />
    );
  const status = !preview
    ? 'Looking at the photos…'
    : preview.pending > 0
      ? `Still looking at ${plural(preview.pending, 'photo')}. If you go on now, those are left out.`
      : preview.keywords.length > 0
        ? 'The least sure photos of each keyword are shown. Untick a keyword to leave it waiting.'
        : 'No sure suggestion is waiting for these photos.';
  return (
    <Dialog
      title={`Accept the sure suggestions${preview ? ` of ${plural(preview.photoCount, 'photo')}` : ''}`}
      onClose={onClose}
    >
      <ul className="acceptance" aria-label="Keywords to accept">
        {preview?.keywords.map(({ keyword, count: photoCount, photos }) => (
          <li key={keyword}>
            <label>
              <input
                type="checkbox"
                checked={!unticked.has(keyword)}
                onChange={() => setUnticked(unticked.symmetricDifference(new Set([keyword])))}
              />
              <span className="named">
                <KeywordName path={keyword} />
                <small>{plural(photoCount, 'photo')}</small>
              </span>
              <span className="strip" aria-hidden>
                {photos.map((photo) => (
                  <Thumbnail key={photo.id} photo={photo} />
                ))}
              </span>
            </label>
          </li>
        ))}
      </ul>
      <footer>
        <output className={problem ? 'problem' : 'muted'}>{problem ?? status}</output>
        <button className="button" onClick={onClose}>
          Cancel
        </button>
        {count > 0 && (
          <KeyButton
            label={`Accept ${plural(count, 'suggestion')}${count < SPOT_CHECK_FROM ? '' : '…'}`}
            shortcut="a"
            inDialog
            isPrimary
            onPress={goOn}
          />
        )}
      </footer>
    </Dialog>
  );
}
