import type { WaitingTable } from '../../../../shared/chosen-files.ts';
import { TABLE_FIELDS } from '../../../../shared/domain.ts';
import { FormDialog } from '../../../controls/form-dialog.tsx';
import { act } from '../../../engine/requests.ts';

const EXAMPLE_LENGTH = 36;

/** Confirms which column of a catalogue table holds what. */
export function TableDialog({
  table: { ticket, name, headings, example, columns },
  onClose,
}: {
  table: WaitingTable;
  onClose: () => void;
}) {
  return (
    <FormDialog
      title={`The columns of “${name}”`}
      action="Import"
      onClose={onClose}
      onSubmit={({ separator, ...chosen }) => {
        // A field that is left as it was guessed may have several columns.
        const changed = TABLE_FIELDS.flatMap((field) =>
          chosen[field] === columns[field] ? [] : [[field, chosen[field] ?? '']],
        );
        act('importWithTable', {
          ticket,
          separator: separator || undefined,
          columns: Object.fromEntries(changed),
        });
      }}
    >
      <p className="muted">
        A row finds its photo by its file or, without one, by an identifier that is the file’s name.
      </p>
      {TABLE_FIELDS.map((field) => (
        <label key={field} className="beside">
          {field}
          <select name={field} defaultValue={columns[field]}>
            <option value="">None</option>
            {headings.map(
              (heading, i) =>
                heading && (
                  <option key={i} value={heading}>
                    {heading}
                    {example[i] && ` (${example[i].slice(0, EXAMPLE_LENGTH)})`}
                  </option>
                ),
            )}
          </select>
        </label>
      ))}
      <label className="beside">
        Separator <input name="separator" placeholder=";" maxLength={10} />
      </label>
    </FormDialog>
  );
}
