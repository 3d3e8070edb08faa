import { BookPlus } from 'lucide-react';
import { decide } from '../../engine/requests.ts';

export function StarterButton() {
  return (
    <button
      className="button primary"
      title="About 1,500 general terms, model-written. Those that you never use are not exported."
      onClick={() => decide('addStarterVocabulary')}
    >
      <BookPlus /> Use the starter vocabulary
    </button>
  );
}
