// Thousands of boards stand in the same situation, so each is appraised once. Flat arrays keep the search from allocating.
import { OUTPUTS } from './network';

const SLOTS = 1 << 15;
/** No situation is this, as they have 31 bits. */
const FREE = 0x7fffffff;

export class EvaluationCache {
  /** OUTPUTS for each slot. */
  readonly prices = new Float64Array(SLOTS * OUTPUTS);
  private readonly situations = new Int32Array(SLOTS);
  private used = 0;
  private owner: object | null = null;

  /** Where a situation's prices start. If they are still to be written, it is the complement, which is negative. */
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
