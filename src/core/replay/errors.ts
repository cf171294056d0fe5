import { InputError } from '../common/input-error';

export type ReplayFault = 'truncated' | 'edited' | 'foreign' | 'newer' | 'too-large';

const OPENINGS: Record<ReplayFault, string> = {
  truncated: 'This replay is truncated',
  edited: 'This replay was edited or damaged',
  foreign: 'This is not a Lose Your Marble replay',
  newer: 'This replay is from a newer version of the game',
  'too-large': 'This replay is too large',
};

export class ReplayError extends InputError {
  constructor(
    readonly fault: ReplayFault,
    detail: string,
  ) {
    super(`${OPENINGS[fault]}: ${detail}`);
  }
}

/** A well-formed replay that fails a check: its keys do not give its result, or its checksum is wrong. */
export class ReplayMismatch extends ReplayError {
  constructor(detail: string) {
    super('edited', detail);
  }
}
