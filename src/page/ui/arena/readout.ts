import { countBefore, type TimedKey } from '../../../core/match/key-log';
import type { Counter } from '../../../core/rules/attack';
import { dangerOf, WARNING_DANGER } from '../../../core/rules/danger';
import type { Result } from '../../../core/rules/goal';
import type { Round } from '../../../core/rules/round';
import { TICKS_PER_SECOND } from '../../../core/rules/timing';

const RECENT_KEYS = 5;

interface SeatReadout {
  counter: Counter;
  incoming: number;
  sent: number;
  cleared: number;
  endangered: boolean;
  /** The seat's last few keys, oldest first. */
  keys: string;
}

/** What the panels round the boards show of a round. */
export interface Readout {
  seconds: number;
  result: Result | null;
  seats: SeatReadout[];
}

export const secondsOf = ({ tick }: Round): number => Math.floor(tick / TICKS_PER_SECOND);

export interface RoundWithKeys {
  readonly round: Round;
  /** Each seat's keys. In a replay they go on past the round's current tick. */
  readonly keys: readonly TimedKey[][];
}

export function readRound({ round, keys }: RoundWithKeys): Readout {
  const seats = round.sides.map((side): SeatReadout => {
    const { seat, counter, sent, cleared } = side;
    const end = countBefore(keys[seat], round.tick);
    const recent = keys[seat].slice(Math.max(0, end - RECENT_KEYS), end).map(({ key }) => key);
    const endangered = dangerOf(side) >= WARNING_DANGER;
    return { counter, incoming: side.incoming.length, sent, cleared, endangered, keys: recent.join('') };
  });
  return { seconds: secondsOf(round), result: round.result, seats };
}
