// What one page knows of its line to the relay, and of who else is there. Silence alone proves nothing, as it may be
// this page's own connection that has failed. So a player counts as missing only on their own word or the relay's.
import { SEATS, type Seat } from '../rules/events';
import { AWAY_MS } from './limits';
import type { Report, StatusMessage } from './protocol';

const NEVER = Number.POSITIVE_INFINITY;

export class Contact {
  /** The latest status from each player, indexed by seat. */
  readonly statuses: (StatusMessage | null)[] = [null, null];
  /** How long ago each player was last heard, by this page or by the relay. */
  readonly silentMs = [NEVER, NEVER];
  /** Whether this page is connected, and has had the relay's first report. */
  online = false;
  /** How long `online` has had its present value. */
  steadyMs = 0;
  /** The id of the relay's memory of this room, as of the latest report. */
  private memory: string | null = null;
  private sinceReportMs = NEVER;
  /** For each seat, whether the latest report showed that its player had gone silent. */
  private reportedAway = [false, false];

  /**
   * `witness` is the id of the relay's memory in which both players were last together. Only that memory can speak for
   * the other player. Any other may be that of a relay which they have never reached, or have left for another.
   */
  constructor(public witness: string | null) {}

  get isWitnessed(): boolean {
    return this.online && this.witness !== null && this.witness === this.memory;
  }

  isSilent(seat: Seat): boolean {
    return this.silentMs[seat] >= AWAY_MS;
  }

  /** Whether a player is silent, or says that their page is hidden. */
  isAway(seat: Seat): boolean {
    return this.isSilent(seat) || this.statuses[seat]?.present === false;
  }

  /** Whether a player is known to be away, and not merely unheard. */
  isMissing(seat: Seat): boolean {
    if (!this.isSilent(seat)) return this.isAway(seat);
    return this.isWitnessed && this.sinceReportMs < AWAY_MS && this.reportedAway[seat];
  }

  advance(elapsedMs: number): void {
    this.steadyMs += elapsedMs;
    this.sinceReportMs += elapsedMs;
    for (const seat of SEATS) this.silentMs[seat] += elapsedMs;
  }

  setOnline(online: boolean): void {
    if (online !== this.online) this.steadyMs = 0;
    this.online = online;
  }

  hearReport({ memory, statuses }: Report): void {
    // This page's own count of the silence stood still if it was asleep. The relay's did not.
    if (!this.online && memory === this.witness)
      for (const seat of SEATS) this.silentMs[seat] = statuses[seat]?.ageMs ?? this.silentMs[seat];
    this.setOnline(true);
    this.memory = memory;
    this.sinceReportMs = 0;
    this.reportedAway = statuses.map((stored) => stored !== null && stored.ageMs >= AWAY_MS);
    if (memory !== null && memory !== this.witness) this.witness = null;
  }

  /** Call this for each message that comes straight from a player. */
  hearFrom(seat: Seat): void {
    this.silentMs[seat] = 0;
    if (this.online) this.witness = this.memory ?? this.witness;
  }

  /** Keeps a status that was sent `ageMs` ago, unless a newer one is known. Returns whether it was kept. */
  hearStatus(seat: Seat, status: StatusMessage, ageMs: number): boolean {
    const known = this.statuses[seat];
    // Serials can be compared only within one page, as a page cannot know how far an earlier one had counted.
    if (
      known?.page === status.page
        ? status.serial < known.serial
        : known !== null && ageMs > this.silentMs[seat] + AWAY_MS
    )
      return false;
    this.statuses[seat] = status;
    this.silentMs[seat] = Math.min(this.silentMs[seat], ageMs);
    return true;
  }

  /** Call this when a seat goes to someone new. */
  forget(seat: Seat): void {
    this.statuses[seat] = null;
    this.silentMs[seat] = NEVER;
  }
}
