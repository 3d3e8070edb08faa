import { X } from 'lucide-react';
import { useState } from 'react';
import { plural } from '../../../../shared/plural.ts';
import type { Proposal } from '../../../../shared/review.ts';
import { Dialog } from '../../../controls/dialog.tsx';
import { keywordLabel } from '../../../controls/format.ts';
import { KeyButton } from '../../../controls/key-button.tsx';
import { KeywordName } from '../../../controls/keyword-name.tsx';
import { Thumbnail } from '../../../controls/thumbnail.tsx';
import { useKeys } from '../../../controls/use-keys.ts';

interface Props {
  sample: Proposal[];
  /** Of the whole batch. */
  count: number;
  /** The one that the whole batch is about, if there is only one. */
  keyword?: string;
  /** What to do about too many wrong ones. */
  advice: string;
  onAccept: (wrong: Set<Proposal>) => void;
  onClose: () => void;
}

/** A random few of a large batch, to judge the rest by. */
export function SpotCheck({ sample, count, keyword, advice, onAccept, onClose }: Props) {
  const [wrong, setWrong] = useState(new Set<Proposal>());
  const toggle = (proposal: Proposal) => setWrong(wrong.symmetricDifference(new Set([proposal])));
  useKeys(Object.fromEntries(sample.map((proposal, i) => [i + 1, () => toggle(proposal)])), {
    inDialog: true,
  });
  const unseenWrong = Math.round((wrong.size / sample.length) * (count - sample.length));
  return (
    <Dialog
      title={`Spot check: are these all ${keyword ? `“${keywordLabel(keyword)}”` : 'right'}?`}
      onClose={onClose}
    >
      <div className="spot-check">
        {sample.map((proposal, i) => (
          <button
            key={i}
            className={`photo-cell ${wrong.has(proposal) ? 'answered' : ''}`}
            aria-keyshortcuts={String(i + 1)}
            onClick={() => toggle(proposal)}
          >
            <Thumbnail photo={proposal.photo} />
            {!keyword && <KeywordName path={proposal.keyword} />}
            <span className="marks">
              <span>{i + 1}</span>
              {wrong.has(proposal) && (
                <span className="no">
                  <X /> Wrong
                </span>
              )}
            </span>
          </button>
        ))}
      </div>
      <footer>
        <output className={wrong.size > 0 ? 'problem' : 'muted'}>
          {wrong.size > 0
            ? `At this rate, expect ${unseenWrong.toLocaleString('en')} more wrong among the rest. ${advice}`
            : `${sample.length} of the ${count.toLocaleString('en')}, at random. Click any that is wrong, or press its number.`}
        </output>
        <button className="button" onClick={onClose}>
          Cancel
        </button>
        <KeyButton
          label={`Accept ${plural(count - wrong.size, keyword ? 'photo' : 'suggestion')}`}
          shortcut="a"
          inDialog
          isPrimary={wrong.size === 0}
          onPress={() => {
            onAccept(wrong);
            onClose();
          }}
        />
      </footer>
    </Dialog>
  );
}
