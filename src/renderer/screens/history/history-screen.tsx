import './history.css';
import {
  Check,
  Eye,
  Folder,
  Save,
  FolderInput,
  Globe,
  History,
  Pencil,
  Redo2,
  Tag,
  Tags,
  Telescope,
  Undo2,
  X,
  type LucideIcon,
} from 'lucide-react';
import { useState } from 'react';
import { COMMANDS } from '../../../shared/commands.ts';
import type { Decision, Step } from '../../../shared/domain.ts';
import { EmptyState } from '../../controls/empty-state.tsx';
import { timeLabel, withLabels } from '../../controls/format.ts';
import { useSteadyAnswer } from '../../engine/answers.ts';
import { takeStep } from '../../engine/requests.ts';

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

function Entry({ decision, step }: { decision: Decision; step?: Step }) {
  const { id, kind, summary, madeBy, madeAt, undoneAt, isUnasked } = decision;
  const Icon = isUnasked ? Eye : ICONS[kind];
  return (
    <li className={isUnasked ? 'unasked' : undoneAt === null ? '' : 'undone'}>
      <Icon />
      <div>
        <p>{withLabels(summary)}</p>
        <small>
          {timeLabel(madeAt)} · {isUnasked ? 'While watching the folder' : madeBy}
        </small>
      </div>
      {undoneAt !== null && <span className="badge">Undone</span>}
      {step && (
        <button className="button" onClick={() => takeStep(step, id)}>
          {step === 'undo' ? <Undo2 /> : <Redo2 />} {COMMANDS[step].label}
        </button>
      )}
    </li>
  );
}

export function HistoryScreen() {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { data: decisions } = useSteadyAnswer('history', limit);
  return (
    <div className="screen">
      <header className="toolbar">
        <h1>History</h1>
        <span className="muted">
          Decisions are undone one by one, the newest first, and can be redone until the next one.
        </span>
      </header>
      {decisions?.length === 0 ? (
        <EmptyState icon={History} title="No decisions yet">
          <p>Every import, keyword, approval and write is listed here, and can be undone.</p>
        </EmptyState>
      ) : (
        <div className="history">
          <ol aria-label="Decisions">
            {decisions?.map((decision) => (
              <Entry key={decision.id} decision={decision} step={decision.step} />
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
