import { useRef, useState, type KeyboardEvent, type Ref } from 'react';
import type { Catalogued } from '../../../shared/domain.ts';
import { useKeys } from '../../controls/use-keys.ts';
import { useAnswer } from '../../engine/answers.ts';
import { decideAndWait } from '../../engine/requests.ts';

const LABELS = { title: 'Title', caption: 'Caption', date: 'Date', identifier: 'Identifier' };

interface FieldProps {
  ref?: Ref<HTMLTextAreaElement>;
  field: keyof Catalogued;
  /** Null if the photos differ, and undefined until it is known. */
  stored: string | null | undefined;
  photoIds: number[];
}

/** Enter or leaving it saves what was typed, for the photos that it was typed for. Escape drops it. */
function Field({ ref, field, stored, photoIds }: FieldProps) {
  const [draft, setDraft] = useState<{ text: string; over: typeof stored; photoIds: number[] }>();
  const isUnsaved = useRef(false);
  // A saved draft stays on screen until the library answers with it.
  const [isSaving, setSaving] = useState(false);
  if (draft && isSaving && draft.over !== stored) setDraft(undefined);

  function save(): void {
    const isChanged = isUnsaved.current && draft && draft.text.trim() !== (stored ?? '');
    isUnsaved.current = false;
    if (!isChanged) return setDraft(undefined);
    setSaving(true);
    void decideAndWait('editRecords', { photoIds: draft.photoIds, texts: { [field]: draft.text } }).then(
      // What was refused stays in the field, to be put right.
      (id) => id ?? setSaving(false),
    );
  }
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const isDone = event.key === 'Enter' && !(event.shiftKey && field === 'caption');
    if (event.nativeEvent.isComposing || !(isDone || event.key === 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    isUnsaved.current &&= isDone;
    event.currentTarget.blur();
  }
  return (
    <label>
      <span>{LABELS[field]}</span>
      <textarea
        ref={ref}
        rows={1}
        readOnly={stored === undefined}
        placeholder={stored === null ? 'Differs. Type to replace all' : stored === '' ? 'None' : ''}
        value={draft?.text ?? stored ?? ''}
        onChange={({ target: { value } }) => {
          isUnsaved.current = true;
          setSaving(false);
          setDraft({ text: value, over: stored, photoIds });
        }}
        onKeyDown={onKeyDown}
        onBlur={save}
      />
    </label>
  );
}

/** The title, caption, date and identifier of one photo, or of all that are selected. */
export function RecordEditor({ photoIds }: { photoIds: number[] }) {
  const first = useRef<HTMLTextAreaElement>(null);
  const { data: record } = useAnswer('sharedRecord', photoIds);
  useKeys({ e: () => first.current?.focus() });
  return (
    <section className="record">
      <h3>
        Record
        <span className="keys">
          <kbd>E</kbd> edit
        </span>
      </h3>
      {(Object.keys(LABELS) as (keyof Catalogued)[]).map((field, i) => (
        <Field
          key={field}
          ref={i === 0 ? first : undefined}
          field={field}
          stored={record?.[field]}
          photoIds={photoIds}
        />
      ))}
    </section>
  );
}
