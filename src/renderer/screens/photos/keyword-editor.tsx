import { X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { PhotoDetail, PhotoKeyword } from '../../../shared/domain.ts';
import { keywordLabel, timeLabel } from '../../controls/format.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { decide } from '../../engine/requests.ts';

function provenance({ origin, topic, decidedBy, decidedAt }: PhotoKeyword): string {
  const origins = {
    file: 'From the file',
    table: 'Imported',
    person: 'Typed',
    topic: `From the topic “${topic}”`,
    suggestion: 'An accepted suggestion',
  };
  return `${origins[origin]} · ${decidedBy}, ${timeLabel(decidedAt)}`;
}

export function KeywordEditor({ photo }: { photo: PhotoDetail }) {
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const photoIds = [photo.id];
  const accepted = photo.keywords.filter(({ state }) => state === 'accepted');
  useKeys({ k: () => field.current?.focus() });

  return (
    <section>
      <h3>Keywords</h3>
      {accepted.length > 0 && (
        <ul className="chips" aria-label="Keywords">
          {accepted.map((row) => (
            <li key={row.keyword} title={provenance(row)}>
              <span className="one-line">{keywordLabel(row.keyword)}</span>
              <IconButton
                icon={X}
                label={`Remove ${row.keyword}`}
                onClick={() => decide('tag', { photoIds, add: [], remove: [row.keyword] })}
              />
            </li>
          ))}
        </ul>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const add = typed.split(';').filter((keyword) => keyword.trim());
          if (add.length > 0) decide('tag', { photoIds, add, remove: [] });
          setTyped('');
        }}
      >
        <input
          ref={field}
          aria-label="Add a keyword"
          placeholder="Add a keyword (K)"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
        />
      </form>
    </section>
  );
}
