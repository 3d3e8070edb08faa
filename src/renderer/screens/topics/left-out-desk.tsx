import type { RunDetail } from '../../../shared/topics.ts';
import { ContactSheet } from './contact-sheet.tsx';

export function LeftOutDesk({ run }: { run: RunDetail }) {
  return (
    <article className="topic-desk" aria-label="Left out">
      <header>
        <h2 className="topic-name">Left out</h2>
        <p className="muted">
          {run.leftOut.length > 0
            ? 'These fit no topic by their words or their looks, or were taken out by hand.'
            : `Every photo of ${run.name} is in a topic.`}
        </p>
      </header>
      {run.leftOut.length > 0 && <ContactSheet run={run} photos={run.leftOut} />}
    </article>
  );
}
