import { contactProblem, languageProblem } from '../../../shared/sources.ts';
import { CheckedField } from '../../controls/checked-field.tsx';
import { FormDialog } from '../../controls/form-dialog.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { act, decideThen } from '../../engine/requests.ts';

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { data: settings } = useAnswer('webSettings');
  if (!settings) return null;
  return (
    <FormDialog
      title="Settings of sources"
      action="Save"
      onClose={onClose}
      onSubmit={({ budget, contact = '', language = '', key }) => {
        const saveKey = () => key && act('setFlickrKey', key);
        decideThen(saveKey, 'changeWebSettings', {
          budgetMb: Number(budget),
          contact: contact.trim(),
          language: language.trim().toLowerCase(),
        });
      }}
    >
      <label>
        Disk budget for watches, in MB
        <input name="budget" type="number" min={0} required defaultValue={settings.budgetMb} />
        <small>
          {Math.ceil(settings.usedMb)} MB is in use. Past the budget, pictures that nobody used are cleared
          once they are a week old.
        </small>
      </label>
      <CheckedField
        label="Your contact"
        name="contact"
        placeholder="An e-mail or web address"
        hint="Every server is told it. Wikimedia then allows twenty times as many requests."
        defaultValue={settings.contact}
        problemWith={contactProblem}
      />
      <CheckedField
        label="Language"
        name="language"
        hint="Of Wikipedia, and of IIIF labels that come in several."
        defaultValue={settings.language}
        problemWith={(code) => languageProblem(code.toLowerCase())}
      />
      <label>
        Flickr API key
        <input name="key" type="password" placeholder="Unchanged" />
        <small>Kept in this computer’s secret store, not in the library.</small>
      </label>
    </FormDialog>
  );
}
