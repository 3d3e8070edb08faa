import './charts.css';
import { type Heat, isHot } from '../../shared/sources.ts';

const STEP = 4;
const HEIGHT = 13;

/** Articles a day. The reason that stands beside it says the same in words. */
export function Timeline({ heat }: { heat: Heat }) {
  const { timeline } = heat;
  const heights = timeline.map((count) => 1 + ((HEIGHT - 1) * count) / Math.max(...timeline));
  return (
    <svg
      className={`timeline ${isHot(heat) ? 'hot' : ''}`}
      width={STEP * timeline.length}
      height={HEIGHT}
      aria-hidden
    >
      {heights.map((height, day) => (
        <rect key={day} x={STEP * day} y={HEIGHT - height} width={STEP - 1} height={height} />
      ))}
    </svg>
  );
}
