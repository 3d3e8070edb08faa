import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useRef } from 'react';
import type { PhotoDetail, PhotoKeyword } from '../../../shared/domain.ts';
import { timeLabel } from '../../controls/format.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import { KeywordField } from '../../controls/keyword-field.tsx';
import { KeywordName } from '../../controls/keyword-name.tsx';
import { useKeys } from '../../controls/use-keys.ts';
import { answerQuery } from '../../engine/answers.ts';
import { decide } from '../../engine/requests.ts';

function provenance({ origin, isBulk, topic, decidedBy, decidedAt }: PhotoKeyword): string {
  const origins = {
    file: 'From the file',
    table: 'Imported',
    person: 'Typed',
    topic: `From the topic “${topic}”`,
    suggestion: isBulk ? 'A sure suggestion, accepted in bulk' : 'An accepted suggestion',
  };
  return `${origins[origin]} · ${decidedBy}, ${timeLabel(decidedAt)}`;
}

/** For one photo, or for all that are selected. */
export function KeywordEditor({ photo, photoIds }: { photo: PhotoDetail; photoIds: number[] }) {
  const field = useRef<HTMLInputElement>(null);
  const isMany = photoIds.length > 1;
  const { data: shared = [] } = useQuery({ ...answerQuery('sharedKeywords', photoIds), enabled: isMany });
  const own = photo.id === photoIds[0] ? photo.keywords.filter(({ state }) => state === 'accepted') : [];
  const chips = isMany
    ? shared.map(({ keyword, count, isProposed }) => ({
        keyword,
        isProposed,
        hint: `On ${count} of ${photoIds.length}`,
        count: count < photoIds.length && count,
      }))
    : own.map((row) => ({ ...row, hint: provenance(row), count: false }));
  useKeys({ k: () => field.current?.focus() });
  return (
    <section>
      <h3>
        Keywords
        {!isMany && photo.isUnwritten && <span className="keys">Not written yet</span>}
      </h3>
      {!isMany && photo.writeFailure && <p className="problem">Not written: {photo.writeFailure}.</p>}
      {chips.length > 0 && (
        <ul className="chips" aria-label="Keywords">
          {chips.map(({ keyword, hint, count, isProposed }) => (
            <li
              key={keyword}
              title={hint}
              className={isProposed ? 'proposed' : count ? 'partial' : undefined}
            >
              <KeywordName path={keyword} hint={hint} />
              {Boolean(isProposed) && (
                <small title="It is not written or exported until you accept it on the Keywords screen">
                  proposed
                </small>
              )}
              {count && <small>{count}</small>}
              <IconButton
                icon={X}
                label={`Remove ${keyword}`}
                onClick={() => decide('tag', { photoIds, add: [], remove: [keyword], onlyWhereHeld: true })}
              />
            </li>
          ))}
        </ul>
      )}
      <KeywordField
        ref={field}
        label="Add a keyword"
        placeholder="Add a keyword (K)"
        isForTagging
        onChoose={(add) => decide('tag', { photoIds, add, remove: [] })}
      />
    </section>
  );
}
