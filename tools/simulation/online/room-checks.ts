// What must hold in a room, whatever befalls its visitors. Each check throws an error that names what was wrong.
import type { Ending } from '../../../src/core/match/ending';
import { leaderOf, seatOf } from '../../../src/core/match/record';
import { AWAY_MS, CONFIRM_MS, PATIENCE_MS } from '../../../src/core/online/limits';
import type { OnlineMatch } from '../../../src/core/online/online-match';
import type { Peer } from '../../../src/core/online/peer';
import type { RoomPhase } from '../../../src/core/online/room-phase';
import { type RoomView, roomViewOf } from '../../../src/core/online/view';
import { otherSeat, SEATS, type Seat } from '../../../src/core/rules/events';
import type { SimulatedBrowser } from './browser';

/** This allows for lag, for a clock that runs slow, and for the countdown that comes before a wait is noticed. */
const SLACK_MS = 10_000;
/** The longest that a page in view may stay in a phase with nothing moving. The other phases wait for a person. */
const LONGEST_STAY_MS: Partial<Record<RoomPhase, number>> = {
  connecting: 2 * AWAY_MS,
  'catching-up': PATIENCE_MS + CONFIRM_MS,
  playing: PATIENCE_MS + CONFIRM_MS,
  confirming: CONFIRM_MS,
};
/** A player who loses by being away must really have been away for at least this long, in the wait before it. */
const LEAST_ABSENCE_MS = 35_000;

/** What has really happened in a room, against which each page's word is checked. */
export class RoomChecks {
  /** The result that each match has been given, by the match's id. */
  readonly results = new Map<string, Ending>();
  /** Holds "ID SEAT" for each resignation, and "left SEAT" for each player who has left. */
  readonly deeds = new Set<string>();
  /** For each match that some page has played to its end: its id, and that page's winner. */
  private readonly playedOut = new Set<string>();
  /** Holds "ID SEAT" once that seat has been out of reach for long enough to have abandoned the match. */
  private readonly absences = new Set<string>();
  private readonly absentMs = new Map<string, number>();
  private readonly stays = new WeakMap<Peer, { state: string; ms: number }>();

  /** Call this at every step. */
  check(browsers: readonly SimulatedBrowser[], elapsedMs: number): void {
    const open = browsers.filter(({ closed }) => !closed);
    this.noteFacts(open, elapsedMs);
    for (const browser of open) {
      const { peer } = browser;
      const view = roomViewOf(peer);
      if (peer.match !== null) this.checkResult(peer.match, view);
      if (view.phase === 'closed' && !this.deeds.has('left 0'))
        throw new Error('A room is called closed, but its host has not left');
      this.checkWait(browser, view, elapsedMs);
    }
  }

  private noteFacts(open: readonly SimulatedBrowser[], elapsedMs: number): void {
    const matches = new Map(
      open.flatMap(({ peer: { match } }) => (match ? [[match.id, match] as const] : [])),
    );
    for (const { peer } of open) {
      const played = peer.match?.flow?.match;
      if (played?.decided) this.playedOut.add(`${peer.match?.id} ${leaderOf(played.finished)}`);
    }
    for (const [id, { terms }] of matches) {
      for (const seat of SEATS) {
        const isThere = open.some(
          ({ peer, hidden, asleep, cut }) =>
            peer.seat === seat &&
            (seat === 0 || peer.id === terms.guest) &&
            !hidden &&
            !asleep &&
            !cut &&
            peer.contact.isWitnessed,
        );
        const key = `${id} ${seat}`;
        // Being there wears an absence down, so that only one which is recent counts.
        const ms = Math.max(0, (this.absentMs.get(key) ?? 0) + (isThere ? -elapsedMs / 2 : elapsedMs));
        this.absentMs.set(key, ms);
        if (ms >= LEAST_ABSENCE_MS) this.absences.add(key);
      }
    }
  }

  private checkResult({ id }: OnlineMatch, { match }: RoomView): void {
    const ending = match?.ending ?? null;
    if (ending === null) return;
    if (!match?.settled) {
      if (ending.winner !== null) throw new Error('A page names a winner that is not settled');
      return;
    }
    const known = this.results.get(id);
    if (known === undefined && !this.isTrue(id, ending))
      throw new Error(`${JSON.stringify(ending)} is not what happened`);
    if (known !== undefined && JSON.stringify(known) !== JSON.stringify(ending))
      throw new Error(`One page names ${JSON.stringify(known)}, and another ${JSON.stringify(ending)}`);
    this.results.set(id, ending);
  }

  private isTrue(id: string, { how, winner }: Ending): boolean {
    const seat: Seat | null = winner === null ? null : seatOf(winner);
    if (how === 'played') return this.playedOut.has(`${id} ${seat}`);
    // Every page here runs the same rules, so their boards never truly differ.
    if (seat === null) return how === 'cut-off';
    return (how === 'resigned' ? this.deeds : this.absences).has(`${id} ${otherSeat(seat)}`);
  }

  private checkWait(
    { peer, hidden, asleep }: SimulatedBrowser,
    { phase, match, online }: RoomView,
    elapsedMs: number,
  ): void {
    const moving =
      phase === 'connecting' ? online : [peer.match?.id, peer.match?.sync.length, match?.pause?.seconds];
    const state = `${phase} ${moving}`;
    const stay = this.stays.get(peer);
    const ms = stay?.state === state && !hidden && !asleep ? stay.ms + elapsedMs : 0;
    this.stays.set(peer, { state, ms });
    if (ms > (LONGEST_STAY_MS[phase] ?? ms) + SLACK_MS)
      throw new Error(`The ${peer.role} waits without end in "${phase}"`);
  }
}
