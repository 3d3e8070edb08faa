import { useState } from 'react';
import type { Keyword } from '../../../shared/domain.ts';
import { plural } from '../../../shared/plural.ts';
import { KeyButton } from '../../controls/key-button.tsx';
import { decide } from '../../engine/requests.ts';
import { ReshapeDialog, type Reshaping } from './reshape-dialog.tsx';

/** What can be done to one keyword, or to several in one decision. */
export function KeywordActions({ keywords }: { keywords: Keyword[] }) {
  const [change, setChange] = useState<Reshaping>();
  const proposed = keywords.flatMap(({ path, isProposed }) => (isProposed ? path : []));
  return (
    <>
      <div className="buttons">
        {keywords.length === 1 && (
          <KeyButton label="Rename" shortcut="n" onPress={() => setChange('rename')} />
        )}
        <KeyButton label="Move" shortcut="v" onPress={() => setChange('move')} />
        <KeyButton label="Merge" shortcut="m" onPress={() => setChange('merge')} />
        {proposed.length > 0 && (
          <KeyButton
            label={`Accept ${keywords.length === 1 ? 'the proposed term' : plural(proposed.length, 'proposed term')}`}
            shortcut="a"
            isPrimary
            onPress={() => decide('acceptProposed', proposed)}
          />
        )}
      </div>
      {change && <ReshapeDialog keywords={keywords} change={change} onClose={() => setChange(undefined)} />}
    </>
  );
}
