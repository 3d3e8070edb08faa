import { useRef, useState } from 'react';
import type { Photo } from '../../../shared/domain.ts';
import { fileName } from '../../../shared/file-name.ts';
import { without } from '../../../shared/lists.ts';
import { isOpen, type RunDetail, type TopicTree } from '../../../shared/topics.ts';
import { KeyButton } from '../../controls/key-button.tsx';
import { restKey } from '../../controls/second-press.ts';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useSize } from '../../controls/use-size.ts';
import { useAnswer } from '../../engine/answers.ts';
import { decideSlowly, decideInTurn } from '../../engine/requests.ts';
import { Loupe } from '../photos/loupe.tsx';
import { startPhotoDrag } from './photo-drag.ts';
import { MoveTo } from './pick-topic.tsx';

const NARROWEST_CELL = 128;
const MORE_ROWS = 20;

function LoupeCaption({ photo, place }: { photo: Photo; place: string }) {
  const [texts] = useAnswer('photo', photo.id).data?.appearances ?? [];
  const said = texts?.caption ?? texts?.alt ?? texts?.title ?? fileName(photo.file);
  return (
    <p className="caption" title={said}>
      {place} · {said}
    </p>
  );
}

/** A topic's photos, the most typical first, or with no topic those that are left out. They can be chosen and moved. */
export function ContactSheet({
  run,
  topic,
  photos: withTwins,
  brought,
}: {
  run: RunDetail;
  topic?: TopicTree;
  photos: Photo[];
  /** These are selected at first, and stand before the others, unless they are the whole topic. */
  brought?: number[];
}) {
  // Identical files move together, so one stands for them all.
  const all = [...Map.groupBy(withTwins, ({ hash }) => hash).values()].map(([first]) => first!);
  const isBrought = new Set(brought);
  const own = all.filter(({ id }) => isBrought.has(id));
  const ahead = own.length < all.length ? own : [];
  const photos = ahead.length > 0 ? all.filter(({ id }) => !isBrought.has(id)) : all;
  const sheet = useRef<HTMLElement>(null);
  const columns = Math.max(2, Math.floor(useSize(sheet).width / NARROWEST_CELL));
  const [rows, setRows] = useState(topic ? 1 : MORE_ROWS);
  const [marked, mark] = useState(ahead.map(({ id }) => id));
  const [isMoving, setMoving] = useState(false);
  const [largeId, enlarge] = useState<number>();
  // The least typical are always shown, since any wrong ones are among them.
  const isCut = photos.length > (rows + Number(Boolean(topic))) * columns;
  const least = isCut && topic ? photos.slice(-columns) : [];
  const shown = isCut ? photos.slice(0, rows * columns - 1) : photos;
  const inOrder = [...ahead, ...photos];
  const largeAt = inOrder.findIndex(({ id }) => id === largeId);
  // In the loupe, a key acts on the photo that is shown.
  const photoIds =
    largeAt >= 0 ? [largeId!] : [...new Set(marked).intersection(new Set(all.map(({ id }) => id)))];
  const canMove = !topic || isOpen(topic);

  const focusBy = (by: number) => () => {
    if (largeAt >= 0) return enlarge((inOrder[largeAt + by] ?? inOrder[largeAt]!).id);
    const cells = [...sheet.current!.querySelectorAll('button')];
    cells[Math.max(cells.indexOf(document.activeElement as HTMLButtonElement) + by, 0)]?.focus();
  };
  useKeys({
    arrowleft: focusBy(-1),
    arrowright: focusBy(1),
    l: () =>
      enlarge(
        largeAt >= 0
          ? undefined
          : Number((document.activeElement as HTMLElement).dataset.photo) ||
              (photoIds.at(-1) ?? photos[0]?.id),
      ),
  });

  function leaveOut(): void {
    decideInTurn('Leaving the photos out', 'movePhotos', { runId: run.id, topicId: null, photoIds });
    mark(without(marked, photoIds));
    if (largeAt < 0) return;
    enlarge((inOrder[largeAt + 1] ?? inOrder[largeAt - 1])?.id);
    restKey('x');
  }

  const cell = (photo: Photo) => (
    <button
      key={photo.id}
      title={fileName(photo.file)}
      data-photo={photo.id}
      onDoubleClick={() => enlarge(photo.id)}
      aria-pressed={photoIds.includes(photo.id)}
      draggable={canMove}
      onDragStart={(event) => startPhotoDrag(event, photoIds.includes(photo.id) ? photoIds : [photo.id])}
      onClick={() =>
        canMove &&
        mark(photoIds.includes(photo.id) ? photoIds.filter((id) => id !== photo.id) : [...photoIds, photo.id])
      }
    >
      <Thumbnail photo={photo} />
    </button>
  );

  return (
    <>
      <section
        ref={sheet}
        className="contact-sheet"
        aria-label="Its photos"
        style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}
      >
        {ahead.length > 0 && <h4>Selected in Explore</h4>}
        {ahead.slice(0, MORE_ROWS * columns).map(cell)}
        {ahead.length + least.length > 0 && <h4>Most typical</h4>}
        {shown.map(cell)}
        {isCut && (
          <button className="more" onClick={() => setRows(rows + MORE_ROWS)}>
            {(photos.length - shown.length - least.length).toLocaleString('en')} more
          </button>
        )}
        {least.length > 0 && <h4>Least typical</h4>}
        {least.map(cell)}
      </section>
      {largeAt >= 0 && (
        <Loupe photo={inOrder[largeAt]!} next={inOrder[largeAt + 1]} onClose={() => enlarge(undefined)}>
          <LoupeCaption photo={inOrder[largeAt]!} place={`${largeAt + 1} of ${inOrder.length}`} />
        </Loupe>
      )}
      {canMove && (
        <div className="sheet-actions">
          <small>
            {photoIds.length > 0
              ? `${photoIds.length} selected`
              : 'Double-click a photo to enlarge it. Select photos to move them, or drag them onto a topic.'}
          </small>
          {photoIds.length > 0 && <KeyButton label="Move to…" shortcut="v" onPress={() => setMoving(true)} />}
          {photoIds.length > 0 && topic && <KeyButton label="Leave out" shortcut="x" onPress={leaveOut} />}
          {topic && (
            <KeyButton
              label={photoIds.length > 0 ? 'Split off' : 'Split'}
              shortcut="s"
              onPress={() => decideSlowly('Splitting the topic', 'splitTopic', { id: topic.id, photoIds })}
            />
          )}
        </div>
      )}
      {isMoving && <MoveTo run={run} photoIds={photoIds} from={topic?.id} onClose={() => setMoving(false)} />}
    </>
  );
}
