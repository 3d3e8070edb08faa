import { useRef, useState } from 'react';
import type { Photo } from '../../../shared/domain.ts';
import { fileName } from '../../controls/format.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useWidth } from '../../controls/use-width.ts';

const NARROWEST_CELL = 128;
const ROWS_AT_FIRST = 2;
const MORE_ROWS = 20;

/** The most typical photos first. */
export function ContactSheet({ photos }: { photos: Photo[] }) {
  const sheet = useRef<HTMLElement>(null);
  const columns = Math.max(2, Math.floor(useWidth(sheet) / NARROWEST_CELL));
  const [rows, setRows] = useState(ROWS_AT_FIRST);
  const shown = photos.length <= rows * columns ? photos : photos.slice(0, rows * columns - 1);
  return (
    <section
      ref={sheet}
      className="contact-sheet"
      aria-label="Its photos"
      style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
    >
      {shown.map((photo) => (
        <Thumbnail key={photo.id} photo={photo} hint={fileName(photo.file)} />
      ))}
      {shown.length < photos.length && (
        <button onClick={() => setRows(rows + MORE_ROWS)}>
          {(photos.length - shown.length).toLocaleString('en')} more
        </button>
      )}
    </section>
  );
}
