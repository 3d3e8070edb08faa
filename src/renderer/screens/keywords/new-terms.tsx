import { useState } from 'react';
import type { Keyword } from '../../../shared/domain.ts';
import { LEVEL_SEPARATOR, tidyKeywords, typedKeywords } from '../../../shared/keyword-path.ts';
import { CheckedField } from '../../controls/checked-field.tsx';
import { FormDialog } from '../../controls/form-dialog.tsx';
import { KeyButton } from '../../controls/key-button.tsx';
import { decideThen } from '../../engine/requests.ts';

interface Props {
  /** The new terms may go under it. */
  selected?: Keyword;
  onAdded: (path: string) => void;
}

export function NewTerms({ selected, onAdded }: Props) {
  const [isOpen, setOpen] = useState(false);
  function add({ names = '', under }: Record<string, string | undefined>): void {
    const paths = typedKeywords(names).map((name) =>
      under ? selected!.path + LEVEL_SEPARATOR + name : name,
    );
    decideThen(() => onAdded(tidyKeywords(paths)[0]!), 'addTerms', paths);
  }
  return (
    <>
      <KeyButton label="New term" shortcut="t" onPress={() => setOpen(true)} />
      {isOpen && (
        <FormDialog title="New term" action="Add" onSubmit={add} onClose={() => setOpen(false)}>
          <CheckedField
            label="Name"
            name="names"
            defaultValue=""
            hint="Put ; between several, and | between levels, as in Weather|rainbow."
            problemWith={(text) => (typedKeywords(text).length > 0 ? undefined : 'A term needs a name.')}
          />
          {selected && (
            <label className="tick">
              <input type="checkbox" name="under" /> <span className="one-line">Under “{selected.name}”</span>
            </label>
          )}
        </FormDialog>
      )}
    </>
  );
}
