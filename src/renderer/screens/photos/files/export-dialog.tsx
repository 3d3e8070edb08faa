import { KEYWORD_FORMS } from '../../../../shared/writing.ts';
import { FormDialog } from '../../../controls/form-dialog.tsx';
import { act } from '../../../engine/requests.ts';

export function ExportDialog({ onClose }: { onClose: () => void }) {
  return (
    <FormDialog
      title="Export for a catalogue"
      action="Export…"
      onClose={onClose}
      onSubmit={({ format, form, separator, changed, provenance }) =>
        act('exportCatalogue', {
          format: format as 'csv',
          form: form as 'path',
          separator: separator || ';',
          onlyChanged: Boolean(changed),
          withProvenance: Boolean(provenance),
        })
      }
    >
      <p className="muted">
        A row for each identifier, under Dublin Core headings. Candidate terms are left out.
      </p>
      <label>
        Format
        <select name="format">
          <option value="csv">CSV</option>
          <option value="jsonl">JSON Lines</option>
        </select>
      </label>
      <label>
        Keywords as
        <select name="form">
          {Object.entries(KEYWORD_FORMS).map(([form, name]) => (
            <option key={form} value={form}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Between keywords <input name="separator" defaultValue=";" maxLength={10} />
      </label>
      <label className="tick">
        <input type="checkbox" name="changed" /> Only what changed since the last export
      </label>
      <label className="tick">
        <input type="checkbox" name="provenance" /> With each keyword’s origin, confidence, reviewer and date
      </label>
    </FormDialog>
  );
}
