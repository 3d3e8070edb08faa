import type { ComponentProps } from 'react';
import type { Photo } from '../../../shared/domain.ts';
import type { Heat } from '../../../shared/sources.ts';
import { Timeline } from '../../charts/timeline.tsx';
import { keywordLabel } from '../../controls/format.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';

export function TopicCard({
  photos,
  name,
  detail,
  heat,
  className = '',
  ...rest
}: { photos: Photo[]; name: string; detail: string; heat?: Heat } & ComponentProps<'button'>) {
  return (
    <button className={`topic-card ${className}`} {...rest}>
      <span className="cover" aria-hidden>
        {photos.slice(0, 4).map((photo) => (
          <Thumbnail key={photo.id} photo={photo} />
        ))}
      </span>
      <strong className="one-line">{keywordLabel(name)}</strong>
      {heat && <Timeline heat={heat} />}
      <small className="one-line">{detail}</small>
    </button>
  );
}
