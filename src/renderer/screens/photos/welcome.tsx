import { GraduationCap, Images, Sparkles } from 'lucide-react';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { act } from '../../engine/requests.ts';
import { AddPhotos } from './add-photos.tsx';

export function Welcome({ onTeach }: { onTeach: () => void }) {
  const { data: jobs = [] } = useAnswer('jobs');
  const running = jobs.find(({ kind, state }) => kind === 'import' && state === 'running');
  if (running) {
    return (
      <EmptyState icon={Images} title={`${running.progress?.stage ?? 'Starting'}…`}>
        <p>Photos appear here as they are read.</p>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Images} title="Keywords for your photos">
      <p>
        Add a folder, or drop one on this window. Tagwright suggests keywords from the first day, learns those
        that your photos already have, and shows why it suggests each one.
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
