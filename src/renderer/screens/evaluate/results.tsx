import { tableOf, weakestFirst, type Evaluation, type KeywordResult } from '../../../shared/evaluation.ts';
import { evaluationPlot } from '../../../shared/plots/evaluation-plots.ts';
import { PlotView } from '../../charts/plot-view.tsx';
import { keywordLabel, percent } from '../../controls/format.ts';

const KEYWORDS_SHOWN = 300;

type Teach = (keyword: string) => void;

function Keywords({ keywords, onTeach }: { keywords: KeywordResult[]; onTeach: Teach }) {
  const shown = weakestFirst(keywords).slice(0, KEYWORDS_SHOWN);
  return (
    <section className="keyword-results">
      <h3>Keywords, the weakest first</h3>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it must scroll by keyboard too */}
      <div tabIndex={0}>
        <table className="table">
          <thead>
            <tr>
              {['Keyword', 'Examples', 'Tested', 'Precision', 'Recall', 'From the web'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ keyword, examples, tested, precision, recall }) => (
              <tr key={keyword}>
                <th scope="row">{keywordLabel(keyword)}</th>
                <td>{examples}</td>
                <td>{tested}</td>
                <td>{percent(precision)}</td>
                <td>{percent(recall)}</td>
                <td>
                  <button className="link" aria-label={`Teach ${keyword}`} onClick={() => onTeach(keyword)}>
                    Teach
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function Results({ evaluation, onTeach }: { evaluation: Evaluation; onTeach: Teach }) {
  const { detail } = evaluation;
  const { columns, rows, basis } = tableOf(evaluation);
  const table = (
    <table className="table" aria-label="Results">
      <thead>
        <tr>
          <th>Method</th>
          {columns.map(({ heading, about }) => (
            <th key={heading}>
              <abbr title={about}>{heading}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, cells }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {columns.map(({ heading }, i) => (
              <td key={heading} className={heading.toLowerCase()}>
                {cells[i]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <>
      {/* The sweep's plot has every figure in it. */}
      {evaluation.experiment !== 'sweep' && table}
      <small>{basis}</small>
      <div className="result-details">
        <PlotView layOut={(width) => evaluationPlot(evaluation, Math.min(width, 720))} />
        {detail && <Keywords keywords={detail.keywords} onTeach={onTeach} />}
      </div>
    </>
  );
}
