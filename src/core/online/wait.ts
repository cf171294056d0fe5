import { otherSeat, SEATS, type Seat } from '../rules/events';
import { PATIENCE_MS } from './limits';

/** A shorter wait is not announced, as it would be over before the player could read about it. */
const NOTICEABLE_MS = 400;
/** A player is to blame for a wait if they were missing for this much of it. The rest allows for noticing that. */
const BLAME_MS = 45_000;

/** How long a match has stood still, and who was missing meanwhile. */
export class Wait {
  elapsedMs = 0;
  private missingMs = [0, 0];
  private missing: readonly boolean[] = [false, false];

  /** How much longer the match will wait, or null while it is not waiting. */
  get leftMs(): number | null {
    return this.elapsedMs < NOTICEABLE_MS ? null : Math.max(0, PATIENCE_MS - this.elapsedMs);
  }

  /** `missing` says for each seat whether its player is known to be away. */
  advance(elapsedMs: number, missing: readonly boolean[]): void {
    this.elapsedMs += elapsedMs;
    this.missing = missing;
    for (const seat of SEATS) if (missing[seat]) this.missingMs[seat] += elapsedMs;
  }

  end(): void {
    this.elapsedMs = 0;
    this.missingMs = [0, 0];
  }

  /** Whether a seat alone is to blame for the wait, or will be if nothing changes in the next `aheadMs`. */
  blames(seat: Seat, aheadMs = 0): boolean {
    const [accused, other] = [seat, otherSeat(seat)].map(
      (each) => this.missingMs[each] + (this.missing[each] ? aheadMs : 0) >= BLAME_MS,
    );
    return accused && !other;
  }
}
