import { hashRound } from '../rules/hash';
import type { Round } from '../rules/round';
import { TICKS_PER_SECOND } from '../rules/timing';

/** The hash of the confirmed round at a position in the input logs. */
export type HashCheck = [position: number, hash: string];

/** Keeps the confirmed round's hash at each second and at its end, to compare with another machine's. */
export class HashLog {
  latest: HashCheck | null = null;
  private readonly hashes = new Map<number, string>();
  private reached = 0;

  /** Call this after each confirmed tick. `start` is the round's first position in the input logs. */
  note(round: Round, start: number): void {
    this.reached = start + round.tick;
    if (round.result === null && round.tick % TICKS_PER_SECOND !== 0) return;
    this.latest = [this.reached, hashRound(round)];
    this.hashes.set(...this.latest);
  }

  /**
   * Whether another machine's hash differs from ours. A position that we have not reached is no contradiction, because
   * whichever machine is further on does the comparing.
   */
  contradicts([position, hash]: HashCheck): boolean {
    return position <= this.reached && this.hashes.get(position) !== hash;
  }
}
