import { shuffle } from 'd3-array';
import { Check, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { fileName } from '../../../../shared/file-name.ts';
import { leafOf } from '../../../../shared/keyword-path.ts';
import { JUDGED_TOGETHER, SPOT_CHECK_FROM } from '../../../../shared/queue.ts';
import type { Proposal } from '../../../../shared/review.ts';
import { keywordLabel, percent } from '../../../controls/format.ts';
import { KeyButton } from '../../../controls/key-button.tsx';
import { Thumbnail } from '../../../controls/thumbnail.tsx';
import { useKeys } from '../../../controls/use-keys.ts';
import { useAnswerMarks } from '../../../engine/answer-marks.ts';
import { useSteadyAnswer } from '../../../engine/answers.ts';
import { Grid } from '../grid.tsx';
import { About } from '../inspector.tsx';
import { Loupe } from '../loupe.tsx';
import { NineVerdicts, useNine } from './nine.tsx';
import type { ReviewSession } from './review-session.ts';
import { SpotCheck } from './spot-check.tsx';

interface Props {
  proposals: Proposal[];
  /** The photos have these keywords already. */
  areDoubts: boolean;
  session: ReviewSession;
  onChange: (changes: (now: ReviewSession) => Partial<ReviewSession>) => void;
}

const keyOf = ({ photo, keyword }: Proposal) => `${photo.id} ${keyword}`;

/** One key press answers the proposal at the cursor, and moves on. The list holds still meanwhile. */
export function ProposalList({ proposals, areDoubts, session: { cursor, answerings }, onChange }: Props) {
  const {
    marks,
    answer: send,
    undoneKey,
  } = useAnswerMarks(answerings, (change) => onChange((now) => ({ answerings: change(now.answerings) })));
  const setCursor = (index: number) => onChange(() => ({ cursor: index }));
  const goBack = useEffectEvent((key: string) => setCursor(proposals.findIndex((one) => keyOf(one) === key)));
  useEffect(() => {
    if (undoneKey) goBack(undoneKey);
  }, [undoneKey]);
  const [hasLoupe, setLoupe] = useState(false);
  const [toCheck, setToCheck] = useState<Record<'batch' | 'sample', Proposal[]>>();
  const current = proposals[cursor]!;
  const { data: detail } = useSteadyAnswer('photo', current.photo.id);
  const downToHere = proposals.slice(0, cursor + 1).filter((proposal) => !marks.has(keyOf(proposal)));
  // No photo is answered that is not on screen.
  const [fitEnd, setFitEnd] = useState(0);
  const together = useNine(
    areDoubts || hasLoupe ? [] : proposals.slice(cursor, fitEnd).filter((one) => !marks.has(keyOf(one))),
  );
  const { nine, marked } = together;
  const lastOfNine = nine.length > 0 ? proposals.indexOf(nine.at(-1)!, cursor) : cursor;
  useKeys({ l: () => setLoupe(!hasLoupe) });

  function answer(given: [Proposal, boolean][], upTo = cursor): void {
    if (given.length === 0) return;
    setCursor(Math.min(upTo + 1, proposals.length - 1));
    send(
      given.map(([proposal, isRight]) => {
        const { photoIds, keyword, confidence } = proposal;
        return { key: keyOf(proposal), photoIds, keyword, confidence, isRight, overrules: areDoubts };
      }),
    );
  }
  const acceptAll = (batch: Proposal[], wrong = new Set<Proposal>()) =>
    answer(batch.map((one) => [one, !wrong.has(one)]));

  const cell = (proposal: Proposal, index: number) => {
    const { photo, keyword, confidence, sure } = proposal;
    const given = marks.get(keyOf(proposal));
    return (
      <button
        key={index}
        className={`photo-cell ${given === undefined ? (!areDoubts && index < cursor ? 'in-batch' : '') : 'answered'} ${marked.has(proposal) ? 'marked' : ''}`}
        aria-pressed={index === cursor}
        tabIndex={-1}
        onClick={({ ctrlKey, metaKey }) =>
          (ctrlKey || metaKey) && nine.includes(proposal) ? together.toggle(proposal) : setCursor(index)
        }
        onDoubleClick={() => setLoupe(true)}
      >
        <Thumbnail photo={photo} />
        <span className={`one-line ${sure || areDoubts ? '' : 'muted'}`}>
          {areDoubts ? `${leafOf(keyword)}?` : `${percent(confidence)}${sure ? ', sure' : ''}`}
        </span>
        <span className="marks">
          {nine.includes(proposal) && (
            <span className="number">
              {nine.indexOf(proposal) + 1}
              {marked.has(proposal) && ' Marked'}
            </span>
          )}
          {given !== undefined && (
            <span className={given ? 'yes' : 'no'}>
              {given ? <Check /> : <X />}{' '}
              {(areDoubts ? ['Removed', 'Kept'] : ['Rejected', 'Accepted'])[Number(given)]}
            </span>
          )}
        </span>
      </button>
    );
  };

  const others =
    detail?.keywords.filter(({ state, keyword }) => state === 'accepted' && keyword !== current.keyword) ??
    [];
  return (
    <>
      <div className="stage">
        <Grid
          label={areDoubts ? 'Doubts' : 'Candidates'}
          count={proposals.length}
          cursor={cursor}
          alsoShown={lastOfNine}
          onFit={setFitEnd}
          onMove={setCursor}
          row={(start, end) => proposals.slice(start, end).map((one, i) => cell(one, start + i))}
        />
        {hasLoupe && (
          <Loupe photo={current.photo} next={proposals[cursor + 1]?.photo} onClose={() => setLoupe(false)} />
        )}
      </div>
      <aside className="inspector" aria-label="Selected photo">
        <Thumbnail photo={current.photo} />
        <header>
          <h2 className="one-line" title={current.photo.file} aria-live="polite">
            {fileName(current.photo.file)}
          </h2>
          {!areDoubts && <span className="muted">{percent(current.confidence)} likely</span>}
        </header>
        <section className="verdict">
          <h3>Is this “{leafOf(current.keyword)}”?</h3>
          <KeyButton
            label={areDoubts ? 'Keep' : 'Accept'}
            shortcut="a"
            isPrimary
            onPress={() => answer([[current, true]])}
          />
          <KeyButton
            label={areDoubts ? 'Remove' : 'Reject'}
            shortcut="r"
            onPress={() => answer([[current, false]])}
          />
          {!areDoubts && (
            <KeyButton
              label={`Accept down to here (${downToHere.length})`}
              shortcut="d"
              onPress={() =>
                downToHere.length >= SPOT_CHECK_FROM
                  ? setToCheck({
                      batch: downToHere,
                      sample: shuffle([...downToHere]).slice(0, JUDGED_TOGETHER),
                    })
                  : acceptAll(downToHere)
              }
            />
          )}
        </section>
        <NineVerdicts {...together} onAnswer={(given) => answer(given, lastOfNine)} />
        {others.length > 0 && (
          <section>
            <h3>Its other keywords</h3>
            <p className="muted">{others.map(({ keyword }) => keywordLabel(keyword)).join(', ')}</p>
          </section>
        )}
        {detail && <About photo={detail} withRecord />}
      </aside>
      {toCheck && (
        <SpotCheck
          sample={toCheck.sample}
          count={toCheck.batch.length}
          keyword={current.keyword}
          advice="Consider stopping higher up."
          onAccept={(wrong) => acceptAll(toCheck.batch, wrong)}
          onClose={() => setToCheck(undefined)}
        />
      )}
    </>
  );
}
