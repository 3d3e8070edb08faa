import { shuffle } from 'd3-array';
import { X } from 'lucide-react';
import { useState } from 'react';
import { plural } from '../../../../shared/plural.ts';
import type { Proposal } from '../../../../shared/review.ts';
import { Dialog } from '../../../controls/dialog.tsx';
import { keywordLabel } from '../../../controls/format.ts';
import { KeyButton } from '../../../controls/key-button.tsx';
import { Thumbnail } from '../../../controls/thumbnail.tsx';
import { useKeys } from '../../../controls/use-keys.ts';

const SAMPLE_SIZE = 9;

interface Props {
  batch: Proposal[];
  onAccept: (wrong: Set<Proposal>) => void;
  onClose: () => void;
}

/** A random few of a large batch, to judge the rest by. */
export function SpotCheck({ batch, onAccept, onClose }: Props) {
  const [sample] = useState(() => shuffle([...batch]).slice(0, SAMPLE_SIZE));
  const [wrong, setWrong] = useState(new Set<Proposal>());
  const toggle = (proposal: Proposal) => setWrong(wrong.symmetricDifference(new Set([proposal])));
  useKeys(Object.fromEntries(sample.map((proposal, i) => [i + 1, () => toggle(proposal)])), {
    inDialog: true,
  });
  const unseenWrong = Math.round((wrong.size / sample.length) * (batch.length - sample.length));
  return (
    <Dialog title={`Spot check: are these all “${keywordLabel(batch[0]!.keyword)}”?`} onClose={onClose}>
      <div className="spot-check">
        {sample.map((proposal, i) => (
          <button
            key={i}
            className={`photo-cell ${wrong.has(proposal) ? 'answered' : ''}`}
            aria-keyshortcuts={String(i + 1)}
            onClick={() => toggle(proposal)}
          >
            <Thumbnail photo={proposal.photo} />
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
            ? `At this rate, expect ${unseenWrong} more wrong among the rest. Consider stopping higher up.`
            : `${sample.length} of the ${batch.length}, at random. Click any that is wrong, or press its number.`}
        </output>
        <button className="button" onClick={onClose}>
          Cancel
        </button>
        <KeyButton
          label={`Accept ${plural(batch.length - wrong.size, 'photo')}`}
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
