import { act } from '../engine/requests.ts';
import type { Place, ScreenProps } from './place.ts';

function nextStep({ hasTrainingSet, proposalCount, corpora }: ScreenProps['overview']) {
  const [pages, unsorted] = corpora;
  const step = (text: string, label: string, to: Place) => ({ text, label, to });
  if (!unsorted) return undefined;
  if (hasTrainingSet) {
    const text = 'The unsorted drawings have no texts. Select one to see what your approval taught.';
    return step(text, 'Show them', { screen: 'photos', corpusId: unsorted.id });
  }
  const text =
    proposalCount > 0
      ? 'Approve a topic, and its pictures become examples at once.'
      : 'These pages all say “crane”. Discovery finds out what they mean by it.';
  return step(text, 'Go to Topics', { screen: 'topics', corpusId: pages?.id });
}

/** Says that this is the sample, and what to try next. */
export function SampleGuide({ overview, place, goTo }: ScreenProps) {
  const step = nextStep(overview);
  const isThere =
    step?.to.screen === place.screen && (place.screen !== 'photos' || step.to.corpusId === place.corpusId);
  return (
    <div className="banner">
      <strong>Drawn sample</strong>
      <span>{step?.text ?? 'The pictures are being drawn and read.'}</span>
      {step && !isThere && (
        <button className="link" onClick={() => goTo(step.to)}>
          {step.label}
        </button>
      )}
      <button className="link leave" onClick={() => act('leaveSample')}>
        Back to my library
      </button>
    </div>
  );
}
