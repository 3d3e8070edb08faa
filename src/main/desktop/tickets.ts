import { UserError } from '../../shared/user-error.ts';

/** The page may not name a path, so it holds a ticket for what the user chose until it has asked them the rest. */
export class Tickets<Chosen> {
  readonly #chosen: Chosen[] = [];

  issue(chosen: Chosen): number {
    return this.#chosen.push(chosen);
  }

  redeem(ticket: number): Chosen {
    const chosen = this.#chosen[ticket - 1];
    if (chosen === undefined) throw new UserError('Choose that file again.');
    return chosen;
  }
}
