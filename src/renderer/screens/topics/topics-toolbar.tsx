import { FileText, Telescope } from 'lucide-react';
import { useState } from 'react';
import type { Corpus } from '../../../shared/domain.ts';
import { type TopicState, type TopicTree, TOPIC_STATES } from '../../../shared/topics.ts';
import { Select, Choice } from '../../controls/choice.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { BriefingDialog } from './briefing-dialog.tsx';
import { DiscoverForm } from './discover-form.tsx';

export interface QueueFilter {
  corpusId?: number;
  state?: TopicState;
}

interface Props {
  corpora: Corpus[];
  topics: TopicTree[];
  filter: QueueFilter;
  onFilter: (filter: QueueFilter) => void;
  onDiscover: () => void;
}

export function TopicsToolbar({ corpora, topics, filter, onFilter, onDiscover }: Props) {
  const [dialog, open] = useState<'discover' | 'briefing'>();
  const close = () => open(undefined);
  const sources = corpora.filter(
    ({ id }) => id === filter.corpusId || topics.some(({ corpusId }) => corpusId === id),
  );
  return (
    <header className="toolbar">
      <h1>Topics</h1>
      {topics.length > 0 && (
        <>
          <Select
            label="Source"
            value={filter.corpusId ?? ''}
            onChoose={(id) => onFilter({ ...filter, corpusId: Number(id) || undefined })}
          >
            <option value="">All sources</option>
            {sources.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
          <Choice
            label="State"
            options={{ '': 'Any state', ...TOPIC_STATES }}
            value={filter.state ?? ''}
            onChoose={(state) => onFilter({ ...filter, state: state || undefined })}
          />
          <button className="button to-the-right" onClick={() => open('briefing')}>
            <FileText /> Briefing…
          </button>
          <button className="button" disabled={corpora.length === 0} onClick={() => open('discover')}>
            <Telescope /> Discover…
          </button>
        </>
      )}
      {dialog === 'briefing' && (
        <BriefingDialog corpus={corpora.find(({ id }) => id === filter.corpusId)} onClose={close} />
      )}
      {dialog === 'discover' && (
        <Dialog title="Discover topics" onClose={close}>
          <DiscoverForm
            corpora={corpora}
            preferredId={filter.corpusId}
            onStart={() => {
              close();
              onDiscover();
            }}
          />
        </Dialog>
      )}
    </header>
  );
}
