import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef } from 'react';
import { fileName, keywordLabel } from '../../controls/format.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useSize } from '../../controls/use-size.ts';
import { useSteadyAnswer } from '../../engine/answers.ts';

const NARROWEST_CELL = 155;
const CAPTION_HEIGHT = 26;
const PICTURE_SHAPE = 3 / 4;

interface Props {
  ids: number[];
  selectedId: number;
  onSelect: (id: number) => void;
}

function Row({ ids, selectedId, onSelect }: Props) {
  const { data: photos } = useSteadyAnswer('photos', ids);
  return ids.map((id) => {
    const photo = photos?.find((one) => one.id === id);
    return (
      <button
        key={id}
        className="photo-cell"
        aria-pressed={id === selectedId}
        aria-label={photo ? undefined : 'Loading'}
        tabIndex={id === selectedId ? 0 : -1}
        onClick={() => onSelect(id)}
      >
        {photo ? <Thumbnail photo={photo} /> : <span className="thumbnail" />}
        {photo && (
          <span className={`one-line ${photo.keywords.length > 0 ? '' : 'muted'}`}>
            {photo.keywords.map(keywordLabel).join(', ') || fileName(photo.file)}
          </span>
        )}
      </button>
    );
  });
}

/** Only the rows in view exist, and only their photos are asked for. */
export function PhotoGrid({ ids, selectedId, onSelect }: Props) {
  const scroller = useRef<HTMLElement>(null);
  const { width } = useSize(scroller);
  const columns = Math.max(1, Math.floor(width / NARROWEST_CELL));
  const rowHeight = Math.round((Math.max(width, NARROWEST_CELL) / columns) * PICTURE_SHAPE) + CAPTION_HEIGHT;
  const rows = useVirtualizer({
    count: Math.ceil(ids.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 3,
    scrollPaddingEnd: 20,
  });
  useEffect(() => rows.measure(), [rows, rowHeight]);

  const moveTo = (index: number) => () => {
    const within = Math.min(Math.max(index, 0), ids.length - 1);
    scroller.current?.focus();
    onSelect(ids[within]!);
    rows.scrollToIndex(Math.floor(within / columns));
  };
  const index = ids.indexOf(selectedId);
  useKeys({
    arrowleft: moveTo(index - 1),
    arrowright: moveTo(index + 1),
    arrowup: moveTo(index - columns),
    arrowdown: moveTo(index + columns),
    home: moveTo(0),
    end: moveTo(ids.length),
  });

  return (
    <section ref={scroller} className="photo-grid" aria-label="Photo grid" tabIndex={-1}>
      <div style={{ height: rows.getTotalSize() }}>
        {width > 0 &&
          rows.getVirtualItems().map(({ index: row, start }) => (
            <div
              key={row}
              className="photo-row"
              style={{
                top: start,
                height: rowHeight,
                gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
              }}
            >
              <Row
                ids={ids.slice(row * columns, (row + 1) * columns)}
                selectedId={selectedId}
                onSelect={onSelect}
              />
            </div>
          ))}
      </div>
    </section>
  );
}
