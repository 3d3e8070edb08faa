import type { Corpus } from '../../../shared/domain.ts';
import { FormDialog } from '../../controls/form-dialog.tsx';
import { act } from '../../engine/requests.ts';

const FORMATS = { html: 'A web page, to read or print', md: 'Markdown' };

export function BriefingDialog({ corpus, onClose }: { corpus?: Corpus; onClose: () => void }) {
  return (
    <FormDialog
      title={corpus ? `Briefing on ${corpus.name}` : 'Briefing on all sources'}
      action="Save…"
      onClose={onClose}
      onSubmit={({ since, format }) =>
        act('exportBriefing', {
          since: since || undefined,
          format: format as keyof typeof FORMATS,
          corpusId: corpus?.id,
        })
      }
    >
      <p className="muted">
        One page on what is hot, new, growing and fading, with pictures, headlines and your decisions. It
        includes small copies of your own photos that match.
      </p>
      <label>
        Since <input type="date" name="since" />
        <small>Leave it empty for the week up to the latest article.</small>
      </label>
      <label>
        Format
        <select name="format">
          {Object.entries(FORMATS).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </FormDialog>
  );
}
