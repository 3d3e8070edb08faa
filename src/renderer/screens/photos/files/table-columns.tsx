import { X } from 'lucide-react';
import type { TablePreview } from '../../../../shared/chosen-files.ts';
import { TABLE_FIELDS, type TableField } from '../../../../shared/domain.ts';
import { IconButton } from '../../../controls/icon-button.tsx';

type Props = Pick<TablePreview, 'headings' | 'columns'> & {
  onChoose: (field: TableField, headings: string[]) => void;
};

const optionsFor = (headings: string[]) =>
  headings.map((heading) => <option key={heading}>{heading}</option>);

/** Which column holds what. Keywords may come from several. */
export function TableColumns({ headings, columns, onChoose }: Props) {
  const { keywords } = columns;
  return (
    <>
      {TABLE_FIELDS.filter((field) => field !== 'keywords').map((field) => (
        <label key={field} className="field">
          <span className="field-name">{field}</span>
          <select
            value={columns[field][0] ?? ''}
            onChange={({ target: { value } }) => onChoose(field, value ? [value] : [])}
          >
            <option value="">None</option>
            {optionsFor(headings)}
          </select>
        </label>
      ))}
      <label className="field">
        Keywords
        <select value="" onChange={({ target }) => onChoose('keywords', [...keywords, target.value])}>
          <option value="">{keywords.length > 0 ? 'Add another column…' : 'Choose a column…'}</option>
          {optionsFor(headings.filter((heading) => !keywords.includes(heading)))}
        </select>
      </label>
      <ul className="chips" aria-label="Columns of keywords">
        {keywords.map((heading) => (
          <li key={heading}>
            <span className="one-line">{heading}</span>
            <IconButton
              icon={X}
              label={`Leave ${heading} out`}
              onClick={() =>
                onChoose(
                  'keywords',
                  keywords.filter((other) => other !== heading),
                )
              }
            />
          </li>
        ))}
      </ul>
    </>
  );
}
