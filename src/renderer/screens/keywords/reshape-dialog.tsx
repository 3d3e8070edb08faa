import { useState } from 'react';
import type { Keyword } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { FormDialog } from '../../controls/form-dialog.tsx';
import { KeywordField } from '../../controls/keyword-field.tsx';
import { decide } from '../../engine/requests.ts';

export type Reshaping = 'rename' | 'move' | 'merge';

const WORDING = {
  move: {
    title: 'Move',
    label: 'Under',
    hint: 'Photos and children go along. You can also drag keywords in the tree.',
  },
  merge: {
    title: 'Merge',
    label: 'Into',
    hint: 'The keyword that you choose gets the photos and the children, and each merged name as a synonym.',
  },
};

export function ReshapeDialog({
  keywords,
  change,
  onClose,
}: {
  keywords: Keyword[];
  change: Reshaping;
  onClose: () => void;
}) {
  const [typed, setTyped] = useState('');
  const paths = keywords.map(({ path }) => path);
  const { name } = keywords[0]!;
  function reshape(to: string, isNew?: boolean): void {
    decide('reshapeKeyword', { paths, change, to, isNew });
    onClose();
  }
  if (change === 'rename') {
    return (
      <FormDialog
        title={`Rename “${name}”`}
        action="Rename"
        onClose={onClose}
        onSubmit={({ to = '' }) => reshape(to)}
      >
        <label>
          New name <input name="to" required defaultValue={name} onFocus={(event) => event.target.select()} />
          <small>The files follow when you next write.</small>
        </label>
      </FormDialog>
    );
  }
  const { title, label, hint } = WORDING[change];
  return (
    <Dialog
      title={`${title} ${paths.length > 1 ? plural(paths.length, 'keyword') : `“${name}”`}`}
      onClose={onClose}
    >
      <div className="dialog-form reshape">
        <KeywordField
          label={label}
          placeholder={`${label} which keyword?`}
          picksKnown
          outside={paths}
          onType={(text) => setTyped(text.trim())}
          onChoose={([to]) => reshape(to!)}
        />
        <small>{hint}</small>
        {change === 'move' && typed && (
          <button className="button" onClick={() => reshape(typed, true)}>
            <span className="one-line">Move under a new keyword “{typed}”</span>
          </button>
        )}
        {change === 'move' && keywords.some(({ parentId }) => parentId !== null) && (
          <button className="button" onClick={() => reshape('')}>
            Move to the top
          </button>
        )}
      </div>
    </Dialog>
  );
}
