import { plural } from '../../../shared/plural.ts';
import { type Topic, topicLabel } from '../../../shared/topics.ts';
import { FormDialog } from '../../controls/form-dialog.tsx';
import { keywordLabel } from '../../controls/format.ts';
import { decideThen } from '../../engine/requests.ts';

export const VERDICTS = { rejected: 'Reject', deferred: 'Defer' };

interface Props {
  topics: Topic[];
  state: keyof typeof VERDICTS;
  reviewer: string;
  onDecided: () => void;
  onClose: () => void;
}

export function VerdictDialog({ topics, state, reviewer, onDecided, onClose }: Props) {
  const what =
    topics.length === 1 ? `“${keywordLabel(topicLabel(topics[0]!))}”` : plural(topics.length, 'topic');
  return (
    <FormDialog
      title={`${VERDICTS[state]} ${what}`}
      action={VERDICTS[state]}
      onClose={onClose}
      onSubmit={(fields) =>
        decideThen(onDecided, 'setTopicsAside', {
          ids: topics.map(({ id }) => id),
          state,
          reason: fields.reason,
          reviewer: fields.reviewer,
        })
      }
    >
      <label>
        Reason <input name="reason" placeholder="Optional" />
      </label>
      <label>
        Reviewer <input name="reviewer" defaultValue={reviewer} />
      </label>
    </FormDialog>
  );
}
