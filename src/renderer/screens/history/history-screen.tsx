import './history.css';
import {
  Check,
  Folder,
  Save,
  FolderInput,
  Globe,
  History,
  Pencil,
  Tag,
  Tags,
  Telescope,
  Undo2,
  X,
  type LucideIcon,
} from 'lucide-react';
import { useState } from 'react';
import type { Decision } from '../../../shared/domain.ts';
import { EmptyState } from '../../controls/empty-state.tsx';
import { timeLabel } from '../../controls/format.ts';
import { useSteadyAnswer } from '../../engine/answers.ts';
import { undo } from '../../engine/requests.ts';

const PAGE_SIZE = 200;
const ICONS: Record<Decision['kind'], LucideIcon> = {
  collect: Globe,
  import: FolderInput,
  discover: Telescope,
  approve: Check,
  reject: X,
  edit: Pencil,
  tag: Tag,
  vocabulary: Tags,
  write: Save,
  folder: Folder,
};

function Entry({ decision, isLast }: { decision: Decision; isLast: boolean }) {
  const { id, kind, summary, madeBy, madeAt, undoneAt } = decision;
  const Icon = ICONS[kind];
  return (
    <li className={undoneAt === null ? '' : 'undone'}>
      <Icon />
      <div>
        <p>{summary}</p>
        <small>
          {timeLabel(madeAt)} · {madeBy}
        </small>
      </div>
      {undoneAt !== null && <span className="badge">Undone</span>}
      {isLast && (
        <button className="button" onClick={() => undo(id)}>
          <Undo2 /> Undo
        </button>
      )}
    </li>
  );
}

export function HistoryScreen() {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { data: decisions } = useSteadyAnswer('history', limit);
  const last = decisions?.find(({ undoneAt }) => undoneAt === null);
  return (
    <div className="screen">
      <header className="toolbar">
        <h1>History</h1>
        <span className="muted">Decisions are undone one by one, the newest first.</span>
      </header>
      {decisions?.length === 0 ? (
        <EmptyState icon={History} title="No decisions yet">
          <p>Every import, keyword, approval and write is listed here, and can be undone.</p>
        </EmptyState>
      ) : (
        <div className="history">
          <ol aria-label="Decisions">
            {decisions?.map((decision) => (
              <Entry key={decision.id} decision={decision} isLast={decision === last} />
            ))}
          </ol>
          {decisions?.length === limit && (
            <button className="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
              Show earlier decisions
            </button>
          )}
        </div>
      )}
    </div>
  );
}
