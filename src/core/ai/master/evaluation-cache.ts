// Caches the network's outputs. Thousands of boards in a search share one situation (see features.ts), so the network
// runs only once for each. Flat arrays keep the search from allocating.
import { OUTPUTS } from './network';

const SLOTS = 1 << 15;
/** Marks a free slot. No situation has this value, because a situation is a signed 31-bit number. */
const FREE = 0x7fffffff;

/** A hash table from a situation to the network's outputs. It empties itself when half full, or for a new owner. */
export class EvaluationCache {
  /** The network's outputs, with OUTPUTS numbers for each slot. */
  readonly prices = new Float64Array(SLOTS * OUTPUTS);
  private readonly situations = new Int32Array(SLOTS);
  private used = 0;
  private owner: object | null = null;

  /**
   * Returns the index in `prices` at which a situation's outputs start. For a new situation it returns the bitwise
   * complement of that index, which is negative, and the caller must then write the outputs.
   */
  find(owner: object, situation: number): number {
    if (owner !== this.owner || this.used === SLOTS / 2) this.clearFor(owner);
    let slot = (situation >> 16) & (SLOTS - 1);
    for (; this.situations[slot] !== FREE; slot = (slot + 1) & (SLOTS - 1))
      if (this.situations[slot] === situation) return slot * OUTPUTS;
    this.situations[slot] = situation;
    this.used++;
    return ~(slot * OUTPUTS);
  }

  private clearFor(owner: object): void {
    this.owner = owner;
    this.used = 0;
    this.situations.fill(FREE);
  }
}
