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
  title,
  ...rest
}: { photos: Photo[]; name: string; detail: string; heat?: Heat } & ComponentProps<'button'>) {
  const cover = photos.slice(0, 4);
  // The pictures take no pointer events, so their credits go in the card's tooltip.
  const hint = [...new Set([title, ...cover.map(({ credit }) => credit)])].filter(Boolean).join('\n');
  return (
    <button className={`topic-card ${className}`} title={hint || undefined} {...rest}>
      <span className="cover" aria-hidden>
        {cover.map((photo) => (
          <Thumbnail key={photo.id} photo={photo} />
        ))}
      </span>
      <strong className="one-line">{keywordLabel(name)}</strong>
      {heat && <Timeline heat={heat} />}
      <small className="one-line">{detail}</small>
    </button>
  );
}
