import { X } from 'lucide-react';
import { type PropsWithChildren, useState } from 'react';
import { previewAddress, thumbnailAddress } from '../../../shared/addresses.ts';
import type { Photo } from '../../../shared/domain.ts';
import { fileName } from '../../../shared/file-name.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useRested } from '../../controls/use-rested.ts';

/** A held arrow key must not queue a decode for every photo that it passes. */
const REST_MS = 80;

const centre = (view: HTMLElement | null) =>
  view?.scrollTo((view.scrollWidth - view.clientWidth) / 2, (view.scrollHeight - view.clientHeight) / 2);

/** One photo, large, over the grid. Its thumbnail stands in until then, or if its file is offline. */
export function Loupe({
  photo,
  next,
  onClose,
  children,
}: PropsWithChildren<{ photo: Photo; next?: Photo; onClose: () => void }>) {
  const [loaded, setLoaded] = useState<string[]>([]);
  const [isZoomed, setZoomed] = useState(false);
  const address = previewAddress(photo);
  const isWanted = useRested(address, REST_MS) === address || loaded.includes(address);
  const mounted = [...(isWanted ? [photo] : []), ...(next && loaded.includes(address) ? [next] : [])];
  useKeys({ escape: onClose, z: () => setZoomed(!isZoomed) });
  return (
    <section className={isZoomed ? 'loupe zoomed' : 'loupe'} aria-label="Loupe">
      <button
        key={String(isZoomed)}
        aria-label={isZoomed ? 'Fit to the window' : 'Zoom in'}
        ref={centre}
        onClick={() => setZoomed(!isZoomed)}
      >
        <img src={thumbnailAddress(photo.hash)} alt="" hidden={loaded.includes(address)} />
        {mounted.map((one) => (
          <img
            key={one.id}
            src={previewAddress(one)}
            alt={fileName(one.file)}
            hidden={one !== photo || !loaded.includes(address)}
            onLoad={() => setLoaded((earlier) => [...earlier.slice(-3), previewAddress(one)])}
          />
        ))}
      </button>
      {children}
      {photo.credit && <p className="one-line">{photo.credit}</p>}
      <IconButton icon={X} label="Close the loupe (Esc)" onClick={onClose} />
    </section>
  );
}
