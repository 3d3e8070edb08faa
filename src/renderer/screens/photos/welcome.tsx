import { GraduationCap, Images, Sparkles } from 'lucide-react';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { act } from '../../engine/requests.ts';
import { AddPhotos } from './add-photos.tsx';

export function Welcome({ onTeach }: { onTeach: () => void }) {
  const { data: jobs = [] } = useAnswer('jobs');
  const running = jobs.find(({ state }) => state === 'running');
  if (running) {
    return (
      <EmptyState icon={Images} title={`${running.progress?.stage ?? 'Starting'}…`}>
        <p>Photos appear here as they are read.</p>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Images} title="Teach it your archive’s keywords">
      <p>
        Add a folder, or drop one on this window. Tagwright learns from the keywords that your photos have,
        and shows the examples behind each one that it suggests.
      </p>
      <div className="actions">
        <button className="button primary" onClick={() => act('openSample')}>
          <Sparkles /> Try the sample
        </button>
        <AddPhotos />
        <button className="button" onClick={onTeach}>
          <GraduationCap /> Teach a keyword
        </button>
      </div>
      <small>
        Your photos stay where they are, and never leave this computer. Nothing is written until you ask. The
        first import downloads the picture model (88 MB).
      </small>
    </EmptyState>
  );
}
