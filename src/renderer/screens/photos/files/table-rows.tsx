import type { TablePreview } from '../../../../shared/chosen-files.ts';
import { keywordLabel } from '../../../controls/format.ts';

/** A table's rows as they will be read. */
export function TableRows({ rows }: Pick<TablePreview, 'rows'>) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keys must be able to scroll it.
    <section className="table-rows" aria-label="Rows as they will be read" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Line</th>
            <th>Photo</th>
            <th>Title and date</th>
            <th>Keywords</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, photo, miss, title, date, keywords }) => (
            <tr key={line}>
              <td className="count">{line}</td>
              <td>
                {photo}
                {miss && (
                  <p className="problem">
                    {miss.name}, {miss.problem}
                  </p>
                )}
              </td>
              <td>
                {title}
                <p className="muted">{date}</p>
              </td>
              <td>
                <ul className="chips">
                  {keywords.map((keyword) => (
                    <li key={keyword}>{keywordLabel(keyword)}</li>
                  ))}
                </ul>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
