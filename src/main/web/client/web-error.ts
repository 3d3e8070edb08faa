import { UserError } from '../../../shared/user-error.ts';

/** Its message names a host at most, since an address may hold a key. */
export class WebError extends UserError {
  /** Whether another try could go better. */
  readonly isPassing: boolean;
  /** Whether a later day could, as with a 403 or a 404 but not with robots.txt. */
  readonly mayMend: boolean;
  /** How long the server asked us to stay away. */
  readonly waitMs: number | undefined;

  constructor(
    message: string,
    {
      isPassing = false,
      mayMend = false,
      waitMs,
    }: { isPassing?: boolean; mayMend?: boolean; waitMs?: number } = {},
  ) {
    super(message);
    this.isPassing = isPassing;
    this.mayMend = mayMend;
    this.waitMs = waitMs;
  }
}
