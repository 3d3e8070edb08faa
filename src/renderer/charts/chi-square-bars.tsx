import './charts.css';
import { format, max, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import type { TopicKeyword } from '../../shared/topics.ts';
import { keywordLabel, percent } from '../controls/format.ts';

interface Props {
  keywords: TopicKeyword[];
  /** The word whose sentences are showing. */
  current?: string;
  onShow: (keyword: string) => void;
  /** Without it, the ticks cannot be changed. */
  onTick?: (keyword: string, ticked: boolean) => void;
  actions?: (word: TopicKeyword) => ReactNode;
}

export function ChiSquareBars({ keywords, current, onShow, onTick, actions }: Props) {
  const length = scaleLinear([0, max(keywords, ({ chi2 }) => chi2) || 1], [0, 100]);
  return (
    <table className="chi-square-bars">
      <thead>
        <tr>
          <th>Word</th>
          <th colSpan={2} title="How strongly the word goes with this topic rather than the others">
            Strength (χ²)
          </th>
          <th className="share" title="The share of its photos whose texts have the word">
            Photos
          </th>
        </tr>
      </thead>
      <tbody>
        {keywords.map((word) => {
          const { keyword, chi2, share, ticked, mapsTo } = word;
          const text = mapsTo ? `${keyword} → ${keywordLabel(mapsTo)}` : keyword;
          return (
            <tr key={keyword}>
              <td>
                <div>
                  <input
                    type="checkbox"
                    aria-label={keyword}
                    checked={ticked}
                    disabled={!onTick}
                    onChange={() => onTick?.(keyword, !ticked)}
                  />
                  <button
                    className="one-line"
                    title={text}
                    aria-pressed={keyword === current}
                    onClick={() => onShow(keyword)}
                  >
                    {text}
                  </button>
                </div>
              </td>
              <td aria-hidden>
                <div className={ticked ? 'bar ticked' : 'bar'} style={{ width: `${length(chi2)}%` }} />
              </td>
              <td className="count">{chi2 > 0 ? format(chi2 < 10 ? '.1f' : ',.0f')(chi2) : '–'}</td>
              <td className="count share">{share > 0 ? percent(share) : '–'}</td>
              {actions && <td className="word-actions">{actions(word)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
