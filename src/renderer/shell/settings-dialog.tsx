import { THEMES, type Preferences } from '../../shared/preferences.ts';
import { FormDialog } from '../controls/form-dialog.tsx';
import { useAnswer } from '../engine/answers.ts';
import { act } from '../engine/requests.ts';

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { data: library } = useAnswer('library');
  const { data: overview } = useAnswer('overview');
  if (!library) return null;
  const { theme, reviewer, watchesFolders } = library.preferences;
  return (
    <FormDialog
      title="Settings"
      action="Save"
      onClose={onClose}
      onSubmit={(fields) =>
        act('setPreferences', {
          theme: fields.theme as Preferences['theme'],
          reviewer: fields.reviewer?.trim() ?? '',
          watchesFolders: Boolean(fields.watch),
        })
      }
    >
      <label>
        Your name
        <input name="reviewer" defaultValue={reviewer} placeholder={overview?.reviewer} maxLength={200} />
        <small>Decisions are recorded under it.</small>
      </label>
      <label>
        Appearance
        <select name="theme" defaultValue={theme}>
          {Object.entries(THEMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label className="tick">
        <input type="checkbox" name="watch" defaultChecked={watchesFolders} /> Follow changes in my folders
        while the window is open
      </label>
      <small className="path">This library is in {library.folder}</small>
    </FormDialog>
  );
}
