import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Corpus } from '../../shared/domain.ts';
import { plural } from '../../shared/plural.ts';
import { whatGoes } from '../../shared/sources.ts';
import { useAnswer } from '../engine/answers.ts';
import { decide } from '../engine/requests.ts';
import { CheckedField } from './checked-field.tsx';
import { FormDialog } from './form-dialog.tsx';
import { IconButton } from './icon-button.tsx';

interface DialogProps {
  corpus: Corpus;
  onClose: () => void;
}

function RenameDialog({ corpus: { id, name }, onClose }: DialogProps) {
  const others = useAnswer('overview').data?.corpora.filter((other) => other.id !== id) ?? [];
  function problemWith(typed: string): string | undefined {
    if (!typed) return 'A corpus needs a name.';
    return others.some((other) => other.name === typed) ? 'Another corpus has this name.' : undefined;
  }
  return (
    <FormDialog
      title={`Rename “${name}”`}
      action="Rename"
      onClose={onClose}
      onSubmit={({ name: typed = name }) =>
        typed.trim() !== name && decide('renameCorpus', { id, name: typed })
      }
    >
      <CheckedField label="Name" name="name" defaultValue={name} problemWith={problemWith} />
    </FormDialog>
  );
}

function RemoveDialog({ corpus: { id, name, source }, onClose }: DialogProps) {
  const { data: removal } = useAnswer('corpusRemoval', id);
  if (!removal) return null;
  const gone = whatGoes(removal);
  return (
    <FormDialog
      title={`Remove “${name}”?`}
      action="Remove"
      onClose={onClose}
      onSubmit={() => decide('removeCorpus', id)}
    >
      {gone && <p>This also removes {gone}.</p>}
      {removal.ownPhotos > 0 && (
        <p>
          Photos keeps your {plural(removal.ownPhotos, 'photo')} from it, with every keyword.
          {source && ' Changes to its source are no longer picked up.'}
        </p>
      )}
      <p className="muted">None of your files is touched, and you can undo this.</p>
    </FormDialog>
  );
}

export function CorpusActions({ corpus }: { corpus: Corpus }) {
  const [open, setOpen] = useState<'rename' | 'remove'>();
  const props = { corpus, onClose: () => setOpen(undefined) };
  return (
    <span className="corpus-actions">
      <IconButton icon={Pencil} label="Rename corpus" onClick={() => setOpen('rename')} />
      <IconButton icon={Trash2} label="Remove corpus" onClick={() => setOpen('remove')} />
      {open === 'rename' && <RenameDialog {...props} />}
      {open === 'remove' && <RemoveDialog {...props} />}
    </span>
  );
}
