import type { Reply } from '../../shared/contract/contract.ts';
import { reasonOf, UserError } from '../../shared/user-error.ts';
import { logError } from '../files/log.ts';

export async function replyOf(action: () => unknown): Promise<Reply> {
  try {
    return { value: await action() };
  } catch (error) {
    if (!(error instanceof UserError)) logError('A request', error);
    return { error: reasonOf(error) };
  }
}
