// How the two players come to one result. Each can make one claim about how the match ended, and claims may cross: one
// player resigns, say, just as the other's board overflows. So a page never takes its own claim for the result. A claim
// becomes the result in one of two ways:
//
// - The other player hears it, and has made no weightier claim.
// - The relay that both players were last on has stored it, and the other has made no rival claim.
import { otherSeat, SEATS, type Seat } from '../rules/events';
import type { Claim, MatchStatus } from './protocol';

const WEIGHTIEST_FIRST: Claim['how'][] = ['differed', 'played', 'resigned', 'abandoned', 'cut-off'];

const isSame = (a: Claim, b: Claim): boolean => a.how === b.how && a.winner === b.winner;

export class Agreement {
  readonly claims: [Claim | null, Claim | null] = [null, null];
  /** Null until a claim is settled. It never changes after that. */
  result: Claim | null = null;

  /** `seat` is null for a watcher, who settles nothing and only hears the result. */
  constructor(private readonly seat: Seat | null) {}

  get ownClaim(): Claim | null {
    return this.seat === null ? null : this.claims[this.seat];
  }

  claim(claim: Claim): void {
    if (this.seat !== null && this.result === null) this.claims[this.seat] ??= claim;
  }

  /** Takes in what another page knows. That may be an earlier page of this same player. */
  hear({ claims, result }: Pick<MatchStatus, 'claims' | 'result'>): void {
    this.result ??= result;
    if (this.seat === null || this.result !== null) return;
    // A claim of ours that others have heard stands, even if this page never knew of it.
    for (const seat of SEATS)
      this.claims[seat] =
        seat === this.seat ? (claims[seat] ?? this.claims[seat]) : (this.claims[seat] ?? claims[seat]);
    const [own, theirs] = [this.ownClaim, this.claims[otherSeat(this.seat)]];
    if (theirs !== null && (own === null || this.givesWay(own, theirs))) this.result = theirs;
  }

  /** Call this with our own status as the relay has stored it, once the other player's stored status has been heard. */
  hearStored({ claims }: MatchStatus): void {
    if (this.seat === null || this.result !== null) return;
    const [stored, theirs] = [claims[this.seat], this.claims[otherSeat(this.seat)]];
    // A cut-off claims no result, so it is nobody's rival, and there is nothing in it for the relay to settle.
    if (stored !== null && stored.how !== 'cut-off' && (theirs === null || theirs.how === 'cut-off'))
      this.result = stored;
  }

  /** Of two different claims with the same weight, the host's stands. */
  private givesWay(own: Claim, theirs: Claim): boolean {
    const lighter = WEIGHTIEST_FIRST.indexOf(own.how) - WEIGHTIEST_FIRST.indexOf(theirs.how);
    return isSame(own, theirs) || lighter > 0 || (lighter === 0 && this.seat === 1);
  }
}
