import { Telescope } from 'lucide-react';
import { useState } from 'react';
import type { Corpus } from '../../../shared/domain.ts';
import { DISCOVERY_METHODS, type DiscoveryMethod } from '../../../shared/methods.ts';
import { plural } from '../../../shared/plural.ts';
import { Choice, Select } from '../../controls/choice.tsx';
import { act } from '../../engine/requests.ts';

const DETAILS = {
  coarsest: 'Far fewer',
  coarser: 'Fewer',
  usual: 'As many as it finds',
  finer: 'More',
  finest: 'Many more',
};
const DETAIL_STEPS = { coarsest: -2, coarser: -1, usual: 0, finer: 1, finest: 2 };

interface Props {
  corpora: Corpus[];
  preferredId?: number;
  onStart: () => void;
}

export function DiscoverForm({ corpora, preferredId, onStart }: Props) {
  const [chosenId, choose] = useState(preferredId);
  const [method, setMethod] = useState<DiscoveryMethod>('default');
  const [detail, setDetail] = useState<keyof typeof DETAILS>('usual');
  const corpus = corpora.find(({ id }) => id === chosenId) ?? corpora[0]!;
  return (
    <form
      className="dialog-form discover-form"
      onSubmit={(event) => {
        event.preventDefault();
        act('discover', { corpusId: corpus.id, method, detail: DETAIL_STEPS[detail] });
        onStart();
      }}
    >
      <label>
        Find topics in
        <Select label="Corpus" value={corpus.id} onChoose={(id) => choose(Number(id))}>
          {corpora.map(({ id, name, photoCount }) => (
            <option key={id} value={id}>
              {name} ({plural(photoCount, 'photo')})
            </option>
          ))}
        </Select>
      </label>
      <div className="discover-detail">
        How many topics <Choice label="Detail" options={DETAILS} value={detail} onChoose={setDetail} />
      </div>
      <details>
        <summary>The papers’ methods</summary>
        <Choice label="Method" options={DISCOVERY_METHODS} value={method} onChoose={setMethod} />
      </details>
      <button className="button primary">
        <Telescope /> Discover
      </button>
    </form>
  );
}
