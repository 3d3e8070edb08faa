import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useKeys } from '../../controls/use-keys.ts';
import { useSize } from '../../controls/use-size.ts';
import { useCellWidth } from './thumbnail-size.tsx';

const CAPTION = { margin: 8, line: 18 };
const PICTURE_SHAPE = 3 / 4;

interface Props {
  label: string;
  count: number;
  cursor: number;
  /** A later cell, which is kept in view too if there is room. */
  alsoShown?: number;
  /** Is told where the cells end that fit in view together with the cursor. */
  onFit?: (end: number) => void;
  /** Of text under each picture. */
  lines?: number;
  onMove: (index: number, how: { extend: boolean }) => void;
  /** The cells from `start` up to `end`. */
  row: (start: number, end: number) => ReactNode;
}

/** Only the rows in view exist. The arrow keys move a cursor through it. */
export function Grid({ label, count, cursor, alsoShown = cursor, lines = 1, onFit, onMove, row }: Props) {
  const scroller = useRef<HTMLElement>(null);
  const { width, height } = useSize(scroller);
  const narrowest = useCellWidth();
  const columns = Math.max(1, Math.floor(width / narrowest));
  const rowHeight =
    Math.round((Math.max(width, narrowest) / columns) * PICTURE_SHAPE) +
    CAPTION.margin +
    lines * CAPTION.line;
  const rows = useVirtualizer({
    count: Math.ceil(count / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 2,
    scrollPaddingEnd: 20,
  });
  const cursorRow = Math.floor(cursor / columns);
  useEffect(() => rows.measure(), [rows, rowHeight]);
  const rowsInView = Math.max(1, Math.floor(height / rowHeight));
  const fitEnd = (cursorRow + rowsInView) * columns;
  useLayoutEffect(() => onFit?.(fitEnd), [onFit, fitEnd]);
  const lastRow = Math.min(Math.floor(alsoShown / columns), cursorRow + rowsInView - 1);
  useEffect(() => {
    const isAbove = cursorRow * rowHeight < (scroller.current?.scrollTop ?? 0);
    rows.scrollToIndex(isAbove ? cursorRow : lastRow);
  }, [rows, cursorRow, lastRow, rowHeight]);

  const page = columns * rowsInView;
  const steps = {
    arrowleft: -1,
    arrowright: 1,
    arrowup: -columns,
    arrowdown: columns,
    pageup: -page,
    pagedown: page,
    home: -count,
    end: count,
  };
  const moving = (step: number, extend: boolean) => () => {
    scroller.current?.focus();
    onMove(Math.min(Math.max(cursor + step, 0), count - 1), { extend });
  };
  useKeys(
    Object.fromEntries(
      Object.entries(steps).flatMap(([key, step]) => [
        [key, moving(step, false)],
        [`shift+${key}`, moving(step, true)],
      ]),
    ),
  );

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, and its cursor's cell may not exist.
    <section ref={scroller} className="photo-grid" aria-label={label} tabIndex={0}>
      <div style={{ height: rows.getTotalSize() }}>
        {width > 0 &&
          rows.getVirtualItems().map(({ index, start }) => (
            <div
              key={index}
              className="photo-row"
              style={{
                top: start,
                height: rowHeight,
                gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
              }}
            >
              {row(index * columns, Math.min((index + 1) * columns, count))}
            </div>
          ))}
      </div>
    </section>
  );
}
