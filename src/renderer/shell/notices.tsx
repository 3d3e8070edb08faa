import { CircleAlert, X } from 'lucide-react';
import { withLabels } from '../controls/format.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { showNotice, useNotice } from './notice-store.ts';

export function Notices() {
  const notice = useNotice();
  return (
    <output className="notices">
      {notice && (
        <div className="notice">
          {notice.isProblem && <CircleAlert aria-label="Problem" />}
          <span>{withLabels(notice.text)}</span>
          {notice.action && <button onClick={notice.action.run}>{notice.action.label}</button>}
          <IconButton icon={X} label="Dismiss" onClick={() => showNotice(undefined)} />
        </div>
      )}
    </output>
  );
}
