import { SEATS, type Seat } from '../rules/events';
import { LONGEST_PAUSE_MS, PAUSES_A_MATCH } from './limits';

/** Both players' pauses. Each machine times them itself, so the other player cannot make one last beyond the limit. */
export class Pauses {
  /** For each seat: how many pauses it has taken, and the time left of its current one. */
  readonly taken = [0, 0];
  readonly leftMs = [0, 0];

  /** The seat that is pausing the match, or null. If both are, it is the one whose pause ends later. */
  get holder(): Seat | null {
    const longest = Math.max(...this.leftMs);
    return longest === 0 ? null : (SEATS.find((seat) => this.leftMs[seat] === longest) ?? null);
  }

  remaining(seat: Seat): number {
    return PAUSES_A_MATCH - this.taken[seat];
  }

  begin(seat: Seat): void {
    if (this.leftMs[seat] === 0 && this.remaining(seat) > 0) this.follow(seat, this.taken[seat] + 1, true);
  }

  end(seat: Seat): void {
    this.leftMs[seat] = 0;
  }

  /** Updates a seat's pauses from what its player reports. A higher count of `taken` starts a new pause. */
  follow(seat: Seat, taken: number, pausing: boolean): void {
    if (taken > this.taken[seat]) this.leftMs[seat] = LONGEST_PAUSE_MS;
    this.count(seat, taken);
    if (!pausing) this.end(seat);
  }

  /** Counts pauses that are already over. */
  count(seat: Seat, taken: number): void {
    this.taken[seat] = Math.max(this.taken[seat], taken);
  }

  advance(elapsedMs: number): void {
    for (const seat of SEATS) this.leftMs[seat] = Math.max(0, this.leftMs[seat] - elapsedMs);
  }
}
