import type { ReactNode } from 'react';
import type { Overview } from '../../shared/domain.ts';
import { gigabytes } from '../controls/format.ts';
import { useAnswer } from '../engine/answers.ts';
import { act } from '../engine/requests.ts';

function Banner({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <div className="banner">
      <strong>{title}</strong>
      <span>{text}</span>
      {children}
      <button className="link" onClick={() => act('choose', 'model')}>
        Use a folder…
      </button>
    </div>
  );
}

/** Offers a model that is lacking. The word model is offered until the user has said yes or no. */
export function ModelBanner({
  overview: { lacksModel, wordModel, wordModelBytes, photoCount },
}: {
  overview: Overview;
}) {
  const { data: jobs = [] } = useAnswer('jobs');
  if (jobs.some(({ kind, state }) => kind === 'model' && state === 'running')) return null;
  if (photoCount > 0 && (wordModel === 'unasked' || wordModel === 'absent') && !lacksModel)
    return (
      <Banner
        title="Keywords with no teaching"
        text="The word model suggests keywords by their names, and finds photos by any phrase. It runs on this computer."
      >
        <button className="button primary" onClick={() => act('chooseWordModel', 'on')}>
          Download ({gigabytes(wordModelBytes)})
        </button>
        <button className="link" onClick={() => act('chooseWordModel', 'off')}>
          No, thanks
        </button>
      </Banner>
    );
  return (
    lacksModel &&
    photoCount > 0 && (
      <Banner
        title="No picture model"
        text="Photos are compared by colour and texture, which is much less accurate."
      >
        <button className="link" onClick={() => act('downloadModel')}>
          Download it
        </button>
      </Banner>
    )
  );
}
