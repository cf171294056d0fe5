import { hashRound } from '../rules/hash';
import type { Round } from '../rules/round';
import { TICKS_PER_SECOND } from '../rules/timing';
import type { InputLog } from './input-log';

/** The hash of the confirmed round at a position in the input logs, with a checksum of the keys that led there. */
export type HashCheck = [position: number, checksum: number, hash: string];

/** Keeps the confirmed round's hash at each second and at its end, to compare with another machine's. */
export class HashLog {
  latest: HashCheck | null = null;
  private readonly hashes = new Map<number, string>();
  private reached = 0;

  constructor(private readonly logs: readonly InputLog[]) {}

  /** Call this after each confirmed tick. `start` is the round's first position in the input logs. */
  note(round: Round, start: number): void {
    this.reached = start + round.tick;
    if (round.result === null && round.tick % TICKS_PER_SECOND !== 0) return;
    const hash = hashRound(round);
    this.latest = [this.reached, this.checksumAt(this.reached), hash];
    this.hashes.set(this.reached, hash);
  }

  /**
   * Whether another machine got other boards from the same keys. A position that we have not reached is no
   * contradiction, because whichever machine is further on does the comparing.
   */
  contradicts([position, checksum, hash]: HashCheck): boolean {
    return (
      position <= this.reached && this.checksumAt(position) === checksum && this.hashes.get(position) !== hash
    );
  }

  private checksumAt(position: number): number {
    const [host, guest] = this.logs.map((log) => log.checksumAt(position));
    return (host + 3 * guest) >>> 0;
  }
}
