import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { fileName } from '../../../../shared/file-name.ts';
import { plural } from '../../../../shared/plural.ts';
import { FormDialog } from '../../../controls/form-dialog.tsx';
import { IconButton } from '../../../controls/icon-button.tsx';
import { refreshKept } from '../../../engine/answers.ts';
import { decideThen } from '../../../engine/requests.ts';

export function RemoveFolder({ path, photoCount }: { path: string; photoCount: number }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <IconButton
        icon={Trash2}
        label={`Remove “${fileName(path)}” from the library…`}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <FormDialog
          title={`Remove “${fileName(path)}” from the library?`}
          action="Remove"
          onSubmit={() => decideThen(refreshKept, 'removeFolder', path)}
          onClose={() => setAsking(false)}
        >
          <p>
            The library forgets {plural(photoCount, 'photo')}, with every keyword and edit that has not been
            written to the files, and the folder’s topics.
          </p>
          <p className="muted">None of your files is touched, and you can undo this.</p>
        </FormDialog>
      )}
    </>
  );
}
