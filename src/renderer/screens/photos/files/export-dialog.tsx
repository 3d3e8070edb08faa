import './table-dialogs.css';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Payload } from '../../../../shared/contract/contract.ts';
import { fileName } from '../../../../shared/file-name.ts';
import { plural } from '../../../../shared/plural.ts';
import { KEYWORD_FORMS, type ExportCounts } from '../../../../shared/writing.ts';
import { Dialog } from '../../../controls/dialog.tsx';
import { keptQuery, useAnswer } from '../../../engine/answers.ts';
import { act } from '../../../engine/requests.ts';
import { photosOnScreen } from './on-screen.ts';

type Request = Payload<'exportCatalogue'>;

const FORMATS = { csv: 'CSV', xlsx: 'Excel workbook', jsonl: 'JSON Lines' };
const MOST_FOLDERS = 500;

const inWords = ({ rows, changed }: ExportCounts) =>
  changed === undefined
    ? plural(rows, 'row')
    : `Keywords change in ${changed.toLocaleString('en')} of ${plural(rows, 'row')}`;

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const [onScreen] = useState(photosOnScreen);
  const { data: tables } = useAnswer('importedTables');
  const folders = useAnswer('photoFolders').data?.map(({ path }) => path) ?? [];
  // A single photo is always selected, so only several are taken for a choice.
  const [scope, setScope] = useState(!onScreen ? 'all' : onScreen.selected.length > 1 ? 'selected' : 'shown');
  const [chosen, setChosen] = useState<Partial<Request>>({});
  const change = (changes: Partial<Request>) => setChosen({ ...chosen, ...changes });
  const request: Request = {
    format: tables?.length ? 0 : 'csv',
    form: 'path',
    onlyChanged: false,
    withProvenance: false,
    ...chosen,
    separator: chosen.separator || ';',
    photoIds: scope === 'shown' || scope === 'selected' ? onScreen?.[scope] : undefined,
    filter: folders.includes(scope) ? { folder: scope } : undefined,
  };
  const { data: counts, error } = useQuery({
    ...keptQuery('countExport', request),
    enabled: Boolean(tables),
  });
  const isOwn = typeof request.format === 'number';
  const { data: ofAll } = useQuery({
    ...keptQuery('countExport', { ...request, photoIds: undefined, filter: undefined }),
    enabled: isOwn && scope !== 'all',
  });
  const leftBehind = isOwn && counts && ofAll ? (ofAll.changed ?? 0) - (counts.changed ?? 0) : 0;

  return (
    <Dialog title="Export for a catalogue" onClose={onClose}>
      <form
        className="export-form"
        onSubmit={(event) => {
          event.preventDefault();
          act('exportCatalogue', request);
          onClose();
        }}
      >
        <label className="field">
          Photos
          <select value={scope} onChange={({ target }) => setScope(target.value)}>
            {onScreen && <option value="shown">On screen ({plural(onScreen.shown.length, 'photo')})</option>}
            {onScreen && (
              <option value="selected">Selected ({plural(onScreen.selected.length, 'photo')})</option>
            )}
            <option value="all">All your photos</option>
            <optgroup label="A folder">
              {folders.slice(0, MOST_FOLDERS).map((folder) => (
                <option key={folder} value={folder}>
                  {folder.split(/[\\/]/).slice(-3).join(' › ')}
                </option>
              ))}
            </optgroup>
          </select>
        </label>
        <label className="field">
          Format
          <select
            value={request.format}
            onChange={({ target: { value } }) =>
              change({ format: value in FORMATS ? (value as 'csv') : Number(value) })
            }
          >
            {tables?.map((table, i) => (
              <option key={table} value={i}>
                Your own table, “{fileName(table)}”
              </option>
            ))}
            {Object.entries(FORMATS).map(([format, name]) => (
              <option key={format} value={format}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <p className="muted">
          {isOwn
            ? 'A new copy, with every column and row as it is. Only the keywords of these photos are brought up to date.'
            : 'A row for each identifier, under Dublin Core headings.'}{' '}
          Proposed terms are left out.
        </p>
        <label className="field">
          Keywords as
          <select value={request.form} onChange={({ target }) => change({ form: target.value as 'path' })}>
            {Object.entries(KEYWORD_FORMS).map(([form, name]) => (
              <option key={form} value={form}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {!isOwn && (
          <>
            <label className="field">
              Between keywords
              <input
                value={chosen.separator ?? ';'}
                maxLength={10}
                onChange={({ target }) => change({ separator: target.value })}
              />
            </label>
            <label className="tick">
              <input
                type="checkbox"
                checked={request.onlyChanged}
                onChange={({ target }) => change({ onlyChanged: target.checked })}
              />
              Only what changed since the last export
            </label>
            <label className="tick">
              <input
                type="checkbox"
                checked={request.withProvenance}
                onChange={({ target }) => change({ withProvenance: target.checked })}
              />
              With each keyword’s origin, confidence, reviewer and date
            </label>
          </>
        )}
        {leftBehind > 0 && (
          <p>
            Keywords have changed in {plural(leftBehind, 'other row')} too.{' '}
            <button type="button" className="link" onClick={() => setScope('all')}>
              Take all your photos
            </button>
          </p>
        )}
        <footer>
          <output className={error ? 'problem' : undefined}>
            {error?.message ?? (counts ? inWords(counts) : 'Counting…')}
          </output>
          <button className="button primary" disabled={Boolean(error) || counts?.rows === 0}>
            Export…
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
