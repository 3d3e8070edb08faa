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
      <label>
        Your contact
        <input name="contact" placeholder="An e-mail or web address" defaultValue={settings.contact} />
        <small>Every server is told it. Wikimedia then allows twenty times as many requests.</small>
      </label>
      <label>
        Wikipedia’s language <input name="language" required defaultValue={settings.language} />
      </label>
      <label>
        Flickr API key
        <input name="key" type="password" placeholder="Unchanged" />
        <small>Kept in this computer’s secret store, not in the library.</small>
      </label>
    </FormDialog>
  );
}
