import { Telescope } from 'lucide-react';
import { useState } from 'react';
import type { Corpus } from '../../../shared/domain.ts';
import { DISCOVERY_METHODS, type DiscoveryMethod } from '../../../shared/methods.ts';
import { plural } from '../../../shared/plural.ts';
import { Choice } from '../../controls/choice.tsx';
import { act } from '../../engine/requests.ts';

interface Props {
  corpora: Corpus[];
  preferredId?: number;
  onStart: () => void;
}

export function DiscoverForm({ corpora, preferredId, onStart }: Props) {
  const [chosenId, choose] = useState(preferredId);
  const [method, setMethod] = useState<DiscoveryMethod>('default');
  const corpus = corpora.find(({ id }) => id === chosenId) ?? corpora[0]!;
  return (
    <form
      className="discover-form"
      onSubmit={(event) => {
        event.preventDefault();
        act('discover', { corpusId: corpus.id, method });
        onStart();
      }}
    >
      <select aria-label="Corpus" value={corpus.id} onChange={(event) => choose(Number(event.target.value))}>
        {corpora.map(({ id, name, photoCount }) => (
          <option key={id} value={id}>
            {name} ({plural(photoCount, 'photo')})
          </option>
        ))}
      </select>
      <Choice label="Method" options={DISCOVERY_METHODS} value={method} onChoose={setMethod} />
      <button className="button">
        <Telescope /> Discover
      </button>
    </form>
  );
}
