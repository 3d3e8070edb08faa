import { useMemo, useState } from 'react';

export interface Selection {
  /** The index of the photo that the keys start from. */
  cursor: number;
  chosen: Set<number>;
  select: (index: number, how?: { extend?: boolean; toggle?: boolean }) => void;
  selectAll: () => void;
}

/** It is kept by id, so it stays with its photos while the list changes. It is never empty unless the list is. */
export function useSelection(ids: number[]): Selection {
  const [state, setState] = useState<{ cursorId?: number; anchorId?: number; ids: number[] }>({ ids: [] });
  const found = useMemo(() => ids.indexOf(state.cursorId ?? 0), [ids, state.cursorId]);
  // If its photo leaves the list, the cursor keeps its place.
  const [lastFound, setLastFound] = useState(0);
  if (found >= 0 && found !== lastFound) setLastFound(found);
  const cursor = found >= 0 ? found : Math.max(Math.min(lastFound, ids.length - 1), 0);
  const chosen = useMemo(() => {
    const wanted = new Set(state.ids);
    const present = wanted.size > 1 ? ids.filter((id) => wanted.has(id)) : [];
    return new Set(present.length > 0 ? present : ids.slice(cursor, cursor + 1));
  }, [ids, state.ids, cursor]);

  const select: Selection['select'] = (index, { extend, toggle } = {}) => {
    const id = ids[Math.min(index, ids.length - 1)]!;
    const anchored = ids.indexOf(state.anchorId ?? 0);
    const anchor = anchored >= 0 ? anchored : cursor;
    if (extend)
      return setState({
        cursorId: id,
        anchorId: ids[anchor],
        ids: ids.slice(Math.min(anchor, index), Math.max(anchor, index) + 1),
      });
    const next = toggle ? [...chosen.symmetricDifference(new Set([id]))] : [id];
    setState({ cursorId: next.at(-1) ?? id, anchorId: id, ids: next });
  };
  return { cursor, chosen, select, selectAll: () => setState({ ...state, ids }) };
}
