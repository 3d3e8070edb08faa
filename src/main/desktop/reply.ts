import type { Reply } from '../../shared/contract.ts';
import { reasonOf, UserError } from '../../shared/user-error.ts';

export async function replyOf(action: () => unknown): Promise<Reply> {
  try {
    return { value: await action() };
  } catch (error) {
    if (!(error instanceof UserError)) console.error(error);
    return { error: reasonOf(error) };
  }
}
