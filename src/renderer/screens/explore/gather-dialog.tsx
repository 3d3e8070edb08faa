import { useState } from 'react';
import type { Exploration } from '../../../shared/exploration.ts';
import { leafOf, withoutSense } from '../../../shared/keyword-path.ts';
import { plural } from '../../../shared/plural.ts';
import { FormDialog } from '../../controls/form-dialog.tsx';
import { decideThen } from '../../engine/requests.ts';

interface Props {
  run: Exploration;
  photoIds: number[];
  /** They may come after the dialog has opened. */
  names?: string[];
  asSense: boolean;
  onMade: () => void;
  onClose: () => void;
}

/** Names the topic or the sense that some photos are to become. */
export function GatherDialog({ run, photoIds, names = [], asSense, onMade, onClose }: Props) {
  const [typed, type] = useState<string>();
  const [word, setWord] = useState(run.word);
  const offered = asSense
    ? [...new Set(names.map((one) => withoutSense(leafOf(one))))].filter((one) => one !== leafOf(word))
    : names;
  const name = typed ?? offered[0] ?? '';
  const kind = asSense ? 'sense' : 'topic';
  return (
    <FormDialog
      title={`Make a ${kind} of ${plural(photoIds.length, 'photo')}`}
      action={`Make the ${kind}`}
      onSubmit={() =>
        decideThen(onMade, 'gatherTopic', {
          runId: run.id,
          photoIds,
          name,
          senseOf: asSense ? word : undefined,
        })
      }
      onClose={onClose}
    >
      <label>
        Name
        <input
          required
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      {offered.length > 1 && (
        <div className="offered-names">
          {offered.map((one) => (
            <button key={one} type="button" className="link" onClick={() => type(one)}>
              {one}
            </button>
          ))}
        </div>
      )}
      {asSense && (
        <label>
          A sense of the word
          <input required value={word} onChange={({ target }) => setWord(target.value)} />
        </label>
      )}
      <small>
        The photos leave their topics{asSense && name && ` for “${withoutSense(word)} (${name})”`}. Nothing is
        learned until you approve it in Topics.
      </small>
    </FormDialog>
  );
}
