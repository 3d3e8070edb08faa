import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronRight } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Keyword } from '../../../shared/domain.ts';
import { KeywordName } from '../../controls/keyword-name.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { decide } from '../../engine/requests.ts';

const ROW_HEIGHT = 30;
const INDENT = 18;
const DRAG_TYPE = 'application/x-tagwright-keyword';
/** A larger vocabulary starts folded. */
const MOST_UNFOLDED = 300;

interface Props {
  keywords: Keyword[];
  /** Search results are a flat list of paths. */
  isFlat: boolean;
  /** The one at the cursor. */
  selected: Keyword;
  chosen: Keyword[];
  onSelect: (id: number, others?: number[]) => void;
}

export function KeywordTree({ keywords, isFlat, selected, chosen, onSelect }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const [toggled, setToggled] = useState(new Set<number>());
  const { shown, parents, open } = useMemo(() => {
    const parentIds = new Set(keywords.map(({ parentId }) => parentId));
    const openIds = new Set<number | null>([null]);
    const visible = keywords.filter(({ id, parentId, path }) => {
      const isOpen =
        keywords.length <= MOST_UNFOLDED !== toggled.has(id) || selected.path.startsWith(`${path}|`);
      if (openIds.has(parentId) && isOpen) openIds.add(id);
      return isFlat || openIds.has(parentId);
    });
    return { shown: visible, parents: isFlat ? new Set<number>() : parentIds, open: openIds };
  }, [keywords, toggled, isFlat, selected.path]);
  const rows = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
    scrollPaddingEnd: 20,
  });
  const cursor = shown.indexOf(selected);
  useEffect(() => rows.scrollToIndex(cursor), [rows, cursor]);

  const toggle = (id: number) => setToggled(toggled.symmetricDifference(new Set([id])));
  const anchorId = useRef(selected.id);
  const chosenIds = new Set(chosen.map(({ id }) => id));
  function select(index: number, how: { extend?: boolean; toggle?: boolean } = {}): void {
    const { id } = shown[index] ?? selected;
    if (chosen.length === 1) anchorId.current = selected.id;
    const anchor = shown.findIndex((one) => one.id === anchorId.current);
    if (how.extend && anchor >= 0) {
      const end = shown[index] ? index : cursor;
      return onSelect(
        id,
        shown.slice(Math.min(anchor, end), Math.max(anchor, end) + 1).map((one) => one.id),
      );
    }
    const ids = how.toggle ? [...chosenIds.symmetricDifference(new Set([id]))] : [];
    onSelect(ids.at(-1) ?? id, ids);
  }
  const step =
    (by: number, extend = false) =>
    () => {
      scroller.current?.focus();
      select(cursor + by, { extend });
    };
  const isUnfolded = parents.has(selected.id) && open.has(selected.id);
  useKeys({
    arrowup: step(-1),
    arrowdown: step(1),
    'shift+arrowup': step(-1, true),
    'shift+arrowdown': step(1, true),
    'mod+a': () =>
      onSelect(
        selected.id,
        shown.map(({ id }) => id),
      ),
    escape: () => onSelect(selected.id),
    arrowright: () => parents.has(selected.id) && !isUnfolded && toggle(selected.id),
    arrowleft: () => (isUnfolded ? toggle(selected.id) : onSelect(selected.parentId ?? selected.id)),
  });

  return (
    <div
      ref={scroller}
      className="keyword-tree"
      role="tree"
      aria-label="Vocabulary"
      aria-multiselectable
      aria-activedescendant={`keyword-${selected.id}`}
      tabIndex={0}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const { id, path, name, synonyms, photoCount, isProposed, neverSuggest, branchKind } =
            shown[index]!;
          const level = isFlat ? 1 : path.split('|').length;
          return (
            <div
              key={id}
              id={`keyword-${id}`}
              role="treeitem"
              className={id === selected.id ? 'at-cursor' : undefined}
              tabIndex={-1}
              aria-level={level}
              aria-selected={chosenIds.has(id)}
              aria-expanded={parents.has(id) ? open.has(id) : undefined}
              style={{ top: start, height: ROW_HEIGHT, paddingLeft: INDENT * (level - 1) }}
              draggable
              onMouseUp={({ shiftKey, ctrlKey, metaKey }) =>
                select(index, { extend: shiftKey, toggle: ctrlKey || metaKey })
              }
              onDoubleClick={() => toggle(id)}
              onDragStart={(event) =>
                event.dataTransfer.setData(
                  DRAG_TYPE,
                  JSON.stringify(chosenIds.has(id) ? chosen.map((one) => one.path) : [path]),
                )
              }
              onDrop={({ dataTransfer }) => {
                const paths = JSON.parse(dataTransfer.getData(DRAG_TYPE) || '[]') as string[];
                if (paths.length > 0 && !paths.includes(path))
                  decide('reshapeKeyword', { paths, change: 'move', to: path });
              }}
            >
              <ChevronRight aria-hidden onClick={() => toggle(id)} />
              <span className="one-line">
                {isFlat ? <KeywordName path={path} /> : name} <small>{synonyms.join(', ')}</small>
              </span>
              {branchKind !== 'subjects' && <small>{branchKind}</small>}
              {isProposed && <span className="badge proposed">Proposed</span>}
              {neverSuggest && <span className="badge">Never suggested</span>}
              <span className="count">{photoCount > 0 && photoCount.toLocaleString('en')}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
