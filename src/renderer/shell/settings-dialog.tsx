import { SURE_FROM } from '../../shared/domain.ts';
import { THEMES, type Preferences } from '../../shared/preferences.ts';
import { FormDialog } from '../controls/form-dialog.tsx';
import { gigabytes } from '../controls/format.ts';
import { useAnswer } from '../engine/answers.ts';
import { act, decide } from '../engine/requests.ts';

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { data: library } = useAnswer('library');
  const { data: overview } = useAnswer('overview');
  if (!library || !overview) return null;
  const { theme, reviewer, watchesFolders } = library.preferences;
  const { sureFrom, wordModel, wordModelBytes } = overview;
  const usesWords = wordModel === 'ready' || wordModel === 'absent';
  function save(fields: Record<string, string | undefined>): void {
    act('setPreferences', {
      theme: fields.theme as Preferences['theme'],
      reviewer: fields.reviewer?.trim() ?? '',
      watchesFolders: Boolean(fields.watch),
    });
    if (Boolean(fields.words) !== usesWords) act('chooseWordModel', fields.words ? 'on' : 'off');
    if (Number(fields.sure) !== Math.round(100 * sureFrom)) decide('setSureFrom', Number(fields.sure) / 100);
  }
  return (
    <FormDialog title="Settings" action="Save" onClose={onClose} onSubmit={save}>
      <label>
        Your name
        <input name="reviewer" defaultValue={reviewer} placeholder={overview.reviewer} maxLength={200} />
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
      <label>
        A suggestion is sure from, in %
        <input
          type="number"
          name="sure"
          required
          min={100 * SURE_FROM.least}
          max={100 * SURE_FROM.most}
          defaultValue={Math.round(100 * sureFrom)}
        />
        <small>
          It is the same for every keyword of this library. Higher gives fewer, and more of them right.
        </small>
      </label>
      <label className="tick">
        <input type="checkbox" name="words" defaultChecked={usesWords} /> Use the word model, to search by
        phrase and to suggest keywords by their names
        {wordModel !== 'ready' && ` (${gigabytes(wordModelBytes)} to download, once)`}
      </label>
      <label className="tick">
        <input type="checkbox" name="watch" defaultChecked={watchesFolders} /> Follow changes in my folders
        while the window is open
      </label>
      <small className="path">This library is in {library.folder}</small>
    </FormDialog>
  );
}
