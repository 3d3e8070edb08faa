import type { DragEvent } from 'react';
import { decide } from '../../engine/requests.ts';

const TYPE = 'application/x-tagwright-photos';

export const startPhotoDrag = (event: DragEvent, photoIds: number[]): void =>
  event.dataTransfer.setData(TYPE, JSON.stringify(photoIds));

/** Makes an element take dragged photos into a topic or, with null, out of all. */
export const photoDropTarget = (runId: number, topicId: number | null) => ({
  onDragOver: (event: DragEvent<HTMLElement>) =>
    event.dataTransfer.types.includes(TYPE) && event.currentTarget.classList.add('drop-here'),
  onDragLeave: (event: DragEvent<HTMLElement>) => event.currentTarget.classList.remove('drop-here'),
  onDrop(event: DragEvent<HTMLElement>) {
    event.currentTarget.classList.remove('drop-here');
    const dragged = event.dataTransfer.getData(TYPE);
    if (dragged) decide('movePhotos', { runId, topicId, photoIds: JSON.parse(dragged) as number[] });
  },
});
