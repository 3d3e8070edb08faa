import { useAnswer } from '../../engine/answers.ts';
import { StarterButton } from '../keywords/starter-button.tsx';

/** Why a photo has no sure suggestion, and what would help. */
export function NoSuggestions({ hasOthers }: { hasOthers: boolean }) {
  const { data: overview } = useAnswer('overview');
  const { data: jobs = [] } = useAnswer('jobs');
  if (!overview) return null;
  const { hasKeywords, hasTrainingSet, wordModel } = overview;
  if (!hasKeywords && wordModel !== 'off')
    return (
      <div className="first-step">
        <p className="muted">This library has no keywords to suggest yet.</p>
        <StarterButton />
      </div>
    );
  const isLearning = jobs.some(
    ({ kind, state }) => (kind === 'words' || kind === 'model') && state === 'running',
  );
  const text = hasOthers
    ? undefined
    : isLearning
      ? 'Still learning what the photos show…'
      : hasTrainingSet || wordModel === 'ready'
        ? 'Nothing that it is sure of.'
        : 'Nothing to learn from yet. Give a few photos keywords, approve a topic, or turn on the word model in Settings.';
  return text && <p className="muted">{text}</p>;
}
