import { Link2, X } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { AddField } from '../../controls/add-field.tsx';
import { isOpen, type TopicKeyword, type TopicTree } from '../../../shared/topics.ts';
import { ChiSquareBars } from '../../charts/chi-square-bars.tsx';
import { FormDialog } from '../../controls/form-dialog.tsx';
import { IconButton } from '../../controls/icon-button.tsx';
import { Thumbnail } from '../../controls/thumbnail.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { useAnswer } from '../../engine/answers.ts';
import { decide } from '../../engine/requests.ts';

function Marked({ text, word }: { text: string; word: string }) {
  const at = text.toLowerCase().indexOf(word.toLowerCase());
  if (at < 0) return text;
  return (
    <>
      {text.slice(0, at)}
      <b>{text.slice(at, at + word.length)}</b>
      {text.slice(at + word.length)}
    </>
  );
}

function Passages({ id, keyword }: { id: number; keyword: string }) {
  const { data: passages } = useAnswer('passages', { id, keyword });
  return (
    <section aria-label="Sentences">
      <h3>Where “{keyword}” comes from</h3>
      <p className="muted">
        {passages?.length === 0
          ? 'No text that came with these photos has it.'
          : 'Choose another word to see its sentences.'}
      </p>
      <ul className="passages">
        {passages?.map(({ sentence, source, photo }) => (
          <li key={sentence}>
            <Thumbnail photo={photo} />
            <q title={sentence}>
              <Marked text={sentence} word={keyword} />
            </q>
            <small className="one-line">{source}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function MapWord({ id, word, onClose }: { id: number; word: TopicKeyword; onClose: () => void }) {
  const { data: terms = [] } = useAnswer('vocabulary');
  const listId = useId();
  return (
    <FormDialog
      title={`Map “${word.keyword}” to the vocabulary`}
      action="Map"
      onClose={onClose}
      onSubmit={({ term, synonym }) =>
        decide('editTopicKeyword', {
          id,
          word: word.keyword,
          ticked: true,
          mapsTo: term,
          asSynonym: Boolean(synonym),
        })
      }
    >
      <label>
        Term <input name="term" list={listId} defaultValue={word.mapsTo ?? ''} placeholder="Animals|Birds" />
      </label>
      <datalist id={listId}>
        {terms.map(({ path }) => (
          <option key={path} value={path} />
        ))}
      </datalist>
      <label className="tick">
        <input name="synonym" type="checkbox" defaultChecked={word.asSynonym} /> Make “{word.keyword}” a
        synonym of it
      </label>
    </FormDialog>
  );
}

export function TopicWords({ topic }: { topic: TopicTree }) {
  const { id, keywords } = topic;
  const [chosen, choose] = useState<string>();
  const [mapping, setMapping] = useState<TopicKeyword>();
  const field = useRef<HTMLInputElement>(null);
  useKeys({ k: () => field.current?.focus() });
  const current = (keywords.find(({ keyword }) => keyword === chosen) ?? keywords[0])?.keyword;
  const tick = (word: string, ticked: boolean) => decide('editTopicKeyword', { id, word, ticked });

  const actions = (word: TopicKeyword) => (
    <>
      <IconButton
        icon={Link2}
        label={`Map ${word.keyword} to the vocabulary`}
        onClick={() => setMapping(word)}
      />
      <IconButton
        icon={X}
        label={`Drop ${word.keyword}`}
        onClick={() => decide('editTopicKeyword', { id, word: word.keyword, dropped: true })}
      />
    </>
  );
  return (
    <>
      <section>
        <h3>Words that set it apart</h3>
        <p className="muted">
          {keywords.length > 0
            ? 'Ticked words become keywords. The rest stay as evidence.'
            : 'It has none. Its name becomes the keyword of its photos.'}
        </p>
        {keywords.length > 0 && (
          <ChiSquareBars
            keywords={keywords}
            current={current}
            onShow={choose}
            {...(isOpen(topic) && { onTick: tick, actions })}
          />
        )}
        {isOpen(topic) && (
          <AddField
            ref={field}
            className="add-word"
            aria-label="Add a word"
            placeholder="Add a word (K)"
            onAdd={(added) => added.forEach((word) => tick(word, true))}
          />
        )}
        {mapping && <MapWord id={id} word={mapping} onClose={() => setMapping(undefined)} />}
      </section>
      {current && <Passages id={id} keyword={current} />}
    </>
  );
}
