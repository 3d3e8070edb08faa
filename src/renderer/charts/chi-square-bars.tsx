import './charts.css';
import { format, max, scaleLinear } from 'd3';
import type { TopicKeyword } from '../../shared/domain.ts';
import { percent } from '../controls/format.ts';

interface Props {
  keywords: TopicKeyword[];
  ticked: string[];
  /** Without it, the ticks cannot be changed. */
  onTick?: (ticked: string[]) => void;
}

export function ChiSquareBars({ keywords, ticked, onTick }: Props) {
  const length = scaleLinear([0, max(keywords, ({ chi2 }) => chi2) || 1], [0, 100]);
  return (
    <table className="chi-square-bars">
      <thead>
        <tr>
          <th>Word</th>
          <th colSpan={2} title="How strongly the word goes with this topic rather than the others">
            Strength (χ²)
          </th>
          <th title="The share of its photos whose texts have the word">Photos</th>
        </tr>
      </thead>
      <tbody>
        {keywords.map(({ keyword, chi2, share }) => {
          const isTicked = ticked.includes(keyword);
          const toggle = () =>
            onTick?.(isTicked ? ticked.filter((other) => other !== keyword) : [...ticked, keyword]);
          return (
            <tr key={keyword}>
              <td>
                <label title={keyword}>
                  <input type="checkbox" checked={isTicked} disabled={!onTick} onChange={toggle} />
                  <span className="one-line">{keyword}</span>
                </label>
              </td>
              <td aria-hidden>
                <div className={isTicked ? 'bar ticked' : 'bar'} style={{ width: `${length(chi2)}%` }} />
              </td>
              <td className="count">{chi2 > 0 ? format(chi2 < 10 ? '.1f' : ',.0f')(chi2) : '–'}</td>
              <td className="count">{percent(share)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
