import { useState } from 'react';
import type { focusOf } from '../../../shared/plots/groups.ts';
import type { Scene } from '../../../shared/plots/scene.ts';
import { plural } from '../../../shared/plural.ts';
import { withDescendants } from '../../../shared/topics.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { KeyButton } from '../../controls/key-button.tsx';
import { KeywordField } from '../../controls/keyword-field.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { decide } from '../../engine/requests.ts';
import type { GoTo } from '../../shell/place.ts';
import { MoveTo } from '../topics/pick-topic.tsx';
import type { Export } from './figure.tsx';
import { GatherDialog } from './gather-dialog.tsx';

const TOPICS_NAMED = 3;

interface Props {
  scene: Scene;
  focus: ReturnType<typeof focusOf>;
  goTo: GoTo;
  onSelect: (photoIds: number[]) => void;
  onRegrouped: () => void;
  onExport: Export;
}

function whereabouts(focus: Props['focus'], total: number): string {
  const named = focus.slice(0, TOPICS_NAMED);
  if (named[0]?.count === total) return ` in ${named[0].group.name}`;
  const rest = named.reduce((left, { count }) => left - count, total);
  const parts = named.map(({ group, count }) => `${count} in ${group.name}`);
  return named.length === 0
    ? ', in no topic'
    : `: ${[...parts, ...(rest > 0 ? [`${rest} elsewhere`] : [])].join(', ')}`;
}

/** What the selected photos could be called, and all that can be done with them. */
export function SelectionPanel({
  scene: { run, state },
  focus,
  goTo,
  onSelect,
  onRegrouped,
  onExport,
}: Props) {
  const photoIds = state.selected!;
  const [asking, ask] = useState<'topic' | 'sense' | 'move' | 'keyword'>();
  const { data: names, isPending } = useAnswer('selectionNames', { runId: run.id, photoIds });
  const count = plural(photoIds.length, 'photo');
  const close = () => ask(undefined);
  const most = focus[0];
  const approved = withDescendants(run.topics).filter((topic) => topic.state === 'approved');
  const settled = new Set(approved.flatMap(({ photos }) => photos.map(({ id }) => id)));
  const free = photoIds.filter((id) => !settled.has(id));
  const isFree = free.length === photoIds.length;
  return (
    <div className="selection-panel">
      <output>
        {count} selected{whereabouts(focus, photoIds.length)}
      </output>
      <p className="one-line" title={names?.join(', ')}>
        {names?.[0] ? (
          <>
            <span className="muted">Could be called</span> <strong>{names[0]}</strong>
            {names.length > 1 && <span className="muted">, or {names.slice(1).join(', ')}</span>}
          </>
        ) : (
          <span className="muted">{isPending ? 'Finding a name…' : 'No name suggests itself.'}</span>
        )}
      </p>
      {!isFree && (
        <p className="muted">
          {free.length > 0 ? `${photoIds.length - free.length} of them are` : 'They are'} in an approved
          topic, and stay there unless you withdraw it in Topics.{' '}
          {free.length > 0 && (
            <button className="link" onClick={() => onSelect(free)}>
              Select only the other {free.length}
            </button>
          )}
        </p>
      )}
      <div>
        {isFree && (
          <>
            <KeyButton label="Make a sense…" shortcut="s" isPrimary onPress={() => ask('sense')} />
            <KeyButton label="Make a topic…" shortcut="t" onPress={() => ask('topic')} />
            <KeyButton label="Move to…" shortcut="v" onPress={() => ask('move')} />
          </>
        )}
        <KeyButton label="Keyword…" shortcut="k" onPress={() => ask('keyword')} />
      </div>
      <div className="links">
        <button className="link" onClick={() => goTo({ screen: 'photos', photoIds })}>
          Open in Photos
        </button>
        {most && (
          <button
            className="link"
            onClick={() => goTo({ screen: 'topics', topicId: most.group.topicId, photoIds })}
          >
            Open in Topics
          </button>
        )}
        <button
          className="link"
          title="Export the selected photos as CSV"
          onClick={() => onExport({ format: 'csv', table: 'selected' })}
        >
          Export the list
        </button>
        <button className="link" aria-keyshortcuts="Escape" onClick={() => onSelect([])}>
          Clear
        </button>
      </div>

      {(asking === 'topic' || asking === 'sense') && (
        <GatherDialog
          run={run}
          photoIds={photoIds}
          names={names}
          asSense={asking === 'sense'}
          onMade={onRegrouped}
          onClose={close}
        />
      )}
      {asking === 'move' && (
        <MoveTo
          run={run}
          photoIds={photoIds}
          from={most?.count === photoIds.length ? most.group.topicId : undefined}
          onClose={close}
        />
      )}
      {asking === 'keyword' && (
        <Dialog title={`Give ${count} a keyword`} onClose={close}>
          <div className="dialog-form keyword-dialog">
            <KeywordField
              label="Keyword"
              isForTagging
              onChoose={(add) => {
                decide('tag', { photoIds, add, remove: [] });
                close();
              }}
            />
            <small>Enter adds it. The photos become examples of it.</small>
          </div>
        </Dialog>
      )}
    </div>
  );
}
