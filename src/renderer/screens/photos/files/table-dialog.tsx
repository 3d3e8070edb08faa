import './table-dialogs.css';
import { useState } from 'react';
import { questionOf, type ChosenFile } from '../../../../shared/chosen-files.ts';
import type { Payload } from '../../../../shared/contract/contract.ts';
import { plural } from '../../../../shared/plural.ts';
import { Dialog } from '../../../controls/dialog.tsx';
import { useSteadyAnswer } from '../../../engine/answers.ts';
import { act } from '../../../engine/requests.ts';
import { TableColumns } from './table-columns.tsx';
import { TableRows } from './table-rows.tsx';

const ANSWERS = {
  '|': { several: 'Separate keywords', one: 'Levels of one keyword' },
  ',': { several: 'Separate keywords', one: 'Part of one keyword' },
};

/** The dialog opens before it has any field. */
const focusFirst = (choices: HTMLElement | null) => choices?.querySelector('select')?.focus();

/** Shows a catalogue table as it will be read, and settles every doubt before the import. */
export function TableDialog({
  table: { ticket, name },
  onClose,
}: {
  table: ChosenFile;
  onClose: () => void;
}) {
  const [reading, setReading] = useState<Payload<'previewTable'>>({ ticket });
  const { data: preview, error, isPlaceholderData } = useSteadyAnswer('previewTable', reading);
  const setSeparator = (separator: string) => setReading({ ...reading, separator: separator || undefined });
  const doubt = preview?.doubt;
  const left =
    preview?.headings.filter((heading) => !Object.values(preview.columns).flat().includes(heading)) ?? [];

  return (
    <Dialog title={`Import “${name}”`} onClose={onClose}>
      {error && <p className="problem table-problem">{error.message}</p>}
      {!preview && !error && <p className="muted">Reading the table…</p>}
      {preview && (
        <div className="table-form" aria-busy={isPlaceholderData}>
          <div className="table-choices" ref={focusFirst}>
            {preview.sheets.length > 1 && (
              <label className="field">
                Sheet
                <select
                  value={preview.sheet}
                  onChange={({ target }) => setReading({ ticket, sheet: target.value })}
                >
                  {preview.sheets.map((sheet) => (
                    <option key={sheet}>{sheet}</option>
                  ))}
                </select>
              </label>
            )}
            <TableColumns
              {...preview}
              onChoose={(field, headings) =>
                setReading({
                  ...reading,
                  sheet: preview.sheet,
                  columns: { ...reading.columns, [field]: headings },
                })
              }
            />
            <label className="field">
              Separator
              <input
                value={reading.separator ?? ''}
                placeholder={preview.separator.replace('\n', 'A new line')}
                maxLength={10}
                onChange={({ target }) => setSeparator(target.value)}
              />
            </label>
            {preview.system && <small>Read as a table from {preview.system}.</small>}
            {left.length > 0 && <small>Not used: {left.join(', ')}</small>}
          </div>
          <div className="table-reading">
            {doubt && (
              <div className="table-doubt">
                <p>{questionOf(doubt)}. Which is it?</p>
                <button className="button" onClick={() => setSeparator(doubt.mark)}>
                  {ANSWERS[doubt.mark].several}
                </button>
                <button className="button" onClick={() => setSeparator(';')}>
                  {ANSWERS[doubt.mark].one}
                </button>
              </div>
            )}
            {(preview.isUsable
              ? preview.warnings
              : ['Choose the column that names each file or identifier, and the one with its keywords.']
            ).map((warning) => (
              <p key={warning} className="problem">
                {warning}
              </p>
            ))}
            <TableRows rows={preview.rows} />
          </div>
          <footer>
            <output className={preview.foundCount === 0 ? 'problem' : undefined}>
              {preview.foundCount.toLocaleString('en')} of {plural(preview.rowCount, 'row')}{' '}
              {preview.foundCount === 1 ? 'finds its' : 'find their'} photo
            </output>
            <button
              className="button primary"
              disabled={!preview.isUsable || Boolean(doubt) || isPlaceholderData}
              onClick={() => {
                act('importWithTable', reading);
                onClose();
              }}
            >
              Import
            </button>
          </footer>
        </div>
      )}
    </Dialog>
  );
}
