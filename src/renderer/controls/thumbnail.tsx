import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import { thumbnailAddress } from '../../shared/addresses.ts';
import type { Photo } from '../../shared/domain.ts';
import { fileName } from '../../shared/file-name.ts';

export function Thumbnail({ photo, hint }: { photo: Photo; hint?: string }) {
  const [missingHash, setMissingHash] = useState<string>();
  return (
    <span className="thumbnail" title={[hint, photo.credit].filter(Boolean).join('\n') || undefined}>
      {missingHash === photo.hash ? (
        <ImageOff aria-label={`No preview of ${fileName(photo.file)}`} />
      ) : (
        <img
          src={thumbnailAddress(photo.hash)}
          alt={fileName(photo.file)}
          loading="lazy"
          draggable={false}
          onError={() => setMissingHash(photo.hash)}
        />
      )}
      {photo.credit && <span className="credit one-line">{photo.credit}</span>}
    </span>
  );
}
