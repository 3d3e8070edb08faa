import './files.css';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { fileName } from '../../../../shared/file-name.ts';
import { outsideChangesInWords } from '../../../../shared/outside-changes.ts';
import { plural } from '../../../../shared/plural.ts';
import { heldBackInWords, remarkOn, type WriteLine, type WritePreview } from '../../../../shared/writing.ts';
import { Dialog } from '../../../controls/dialog.tsx';
import { keywordLabel, withLabels } from '../../../controls/format.ts';
import { keptQuery } from '../../../engine/answers.ts';
import { act } from '../../../engine/requests.ts';
import type { GoTo } from '../../../shell/place.ts';

const READERS = [
  {
    embed: false,
    name: 'digiKam, darktable or Immich',
    hint: 'Sidecar files only. Your originals stay byte for byte. In digiKam, switch on reading from sidecars.',
  },
  {
    embed: true,
    name: 'Lightroom, Bridge or Windows',
    hint: 'They ignore sidecars beside JPEG and TIFF, so this rewrites your originals, DNG files too. Other RAW files get sidecars.',
  },
];

function Line({ line }: { line: WriteLine }) {
  const { target, add, remove, reason, isOriginal, outside } = line;
  const remark = remarkOn(line);
  const notice = outside && outsideChangesInWords(outside, { isWriting: true });
  return (
    <li>
      <span className="one-line" title={target}>
        {fileName(target)} {isOriginal && <small>original</small>}
      </span>
      <span>
        {reason && <span className="problem">Cannot be written: {reason}. </span>}
        {notice && <span className={outside.removed.length > 0 ? 'problem' : 'notice-line'}>{notice}.</span>}
        {remark && <span className="notice-line">{remark}.</span>}
        {add.map((keyword) => (
          <ins key={keyword}>+ {keywordLabel(keyword)}</ins>
        ))}
        {remove.map((keyword) => (
          <del key={keyword}>− {keywordLabel(keyword)}</del>
        ))}
      </span>
    </li>
  );
}

function summaryOf(
  { sidecars, originals, failed, protected: barred, followed }: WritePreview['counts'],
  withTexts: boolean,
): string {
  const changing = [
    originals > 0 && plural(originals, 'original'),
    sidecars > 0 && plural(sidecars, 'sidecar'),
  ].filter(Boolean);
  return [
    changing.length > 0
      ? `${changing.join(' and ')} will change, in keywords ${withTexts ? 'and edited texts ' : ''}only. ${originals > 0 ? 'Undo restores the keywords, but not the files’ checksums.' : 'You can undo it.'}`
      : failed + barred > 0
        ? ''
        : 'The files already have their keywords.',
    followed > 0 && `Another program has changed ${plural(followed, 'photo')}, as listed.`,
    failed > 0 && `${plural(failed, 'file')} cannot be written now.`,
    barred > 0 && `${plural(barred, 'photo')} under “never write here” left alone.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function WriteDialog({ onClose, goTo }: { onClose: () => void; goTo: GoTo }) {
  const [embed, setEmbed] = useState(false);
  const [withTexts, setWithTexts] = useState(false);
  const { data: preview, error } = useQuery(keptQuery('previewWrite', { embed, withTexts }));
  // These do not depend on the choices, so they stay while the next preview is on its way.
  const [known, setKnown] = useState(preview);
  if (preview && preview !== known) setKnown(preview);
  const heldBack = known && heldBackInWords(known.heldBack);
  const { sidecars = 0, originals = 0, failed = 0, followed = 0 } = preview?.counts ?? {};
  const unlisted = sidecars + originals + failed + followed - (preview?.lines.length ?? 0);
  return (
    <Dialog title="Write keywords to the files" onClose={onClose}>
      <form
        className="write-form"
        onSubmit={(event) => {
          event.preventDefault();
          act('write', { embed, withTexts });
          onClose();
        }}
      >
        <fieldset className="options">
          <legend>Which program should read them?</legend>
          {READERS.map((reader) => (
            <label key={reader.name}>
              <input
                type="radio"
                name="reader"
                checked={reader.embed === embed}
                onChange={() => setEmbed(reader.embed)}
              />
              <strong>{reader.name}</strong>
              <small>{reader.hint}</small>
            </label>
          ))}
        </fieldset>
        {known && known.editedCount > 0 && (
          <label className="tick">
            <input type="checkbox" checked={withTexts} onChange={() => setWithTexts(!withTexts)} />
            Also write the titles, captions, dates and identifiers that you edited (
            {plural(known.editedCount, 'photo')})
          </label>
        )}
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls. */}
        <ul className="changes" aria-label="Changes" tabIndex={0}>
          {preview?.lines.map((line) => (
            <Line key={line.target} line={line} />
          ))}
          {unlisted > 0 && <li className="muted">And {plural(unlisted, 'more file')}.</li>}
        </ul>
        {heldBack && (
          <p className="held-back">
            {withLabels(heldBack)}{' '}
            <button
              type="button"
              className="link"
              onClick={() => {
                onClose();
                goTo({ screen: 'keywords', showsProposed: true });
              }}
            >
              Review proposed terms
            </button>
          </p>
        )}
        <footer>
          <output className={error || originals > 0 ? 'problem' : 'muted'}>
            {error?.message ?? (preview ? summaryOf(preview.counts, withTexts) : 'Comparing with the files…')}
          </output>
          <button className="button primary" disabled={sidecars + originals + followed === 0}>
            {originals > 0
              ? `Change ${plural(originals, 'original')}`
              : sidecars === 0 && followed > 0
                ? 'Follow them'
                : `Write ${sidecars > 0 ? plural(sidecars, 'sidecar') : ''}`}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
