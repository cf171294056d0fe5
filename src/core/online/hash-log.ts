import { hashRound } from '../rules/hash';
import type { Round } from '../rules/round';
import { TICKS_PER_SECOND } from '../rules/timing';

export type HashCheck = [place: number, hash: string];

/** The confirmed round's hash at each second and at its end, to hold another machine's against. */
export class HashLog {
  latest: HashCheck | null = null;
  private readonly hashes = new Map<number, string>();
  private reached = 0;

  /** After each confirmed tick. */
  note(round: Round, start: number): void {
    this.reached = start + round.tick;
    if (round.result === null && round.tick % TICKS_PER_SECOND !== 0) return;
    this.latest = [this.reached, hashRound(round)];
    this.hashes.set(...this.latest);
  }

  /** A place still to come is no fault: whoever is further on does the comparing. */
  contradicts([place, hash]: HashCheck): boolean {
    return place <= this.reached && this.hashes.get(place) !== hash;
  }
}
