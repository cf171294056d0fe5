import type { Seat } from '../rules/events';
import { createRound } from '../rules/round';
import type { KeySourceFactory } from './key-source';
import { LiveRound } from './live-round';
import {
  type Aid,
  type Device,
  isDecided,
  type MatchRecord,
  outcomeOf,
  playersAt,
  type RoundOutcome,
  withPlayer,
} from './record';
import type { MatchSettings, Player } from './settings';

/** The `position` of a match in which nothing has been played. */
export const START_POSITION = '1 0';

/** A match in play: one round after another, until a seat has enough wins. */
export class Match {
  live: LiveRound;
  readonly settings: MatchSettings;
  readonly aids: Set<Aid>;
  readonly devices: Set<Device>[];
  /** The outcome of the live round once it is over. It is kept because its hash is slow to work out. */
  private outcome: RoundOutcome | null = null;

  /** Deals the round that follows those in `past`, all of which must be over. */
  constructor(
    private past: MatchRecord,
    private readonly createSource: KeySourceFactory,
  ) {
    this.settings = past.settings;
    this.aids = new Set(past.aids);
    this.devices = past.devices.map((used) => new Set(used));
    this.live = this.deal();
  }

  get roundNumber(): number {
    return this.past.rounds.length + 1;
  }

  /** Changes with every tick that is played. */
  get position(): string {
    return `${this.roundNumber} ${this.live.round.tick}`;
  }

  /** The rounds that are over. */
  get finished(): RoundOutcome[] {
    if (this.live.round.result === null) return this.past.rounds;
    this.outcome ??= outcomeOf(this.live.round);
    return [...this.past.rounds, this.outcome];
  }

  get decided(): boolean {
    return isDecided(this.settings, this.finished);
  }

  nextRound(): void {
    this.past = this.record();
    this.outcome = null;
    this.live = this.deal();
  }

  /** Once the match is decided its record is closed, so a change of player then applies only to the next match. */
  setPlayer(seat: Seat, player: Player): void {
    if (this.decided) this.live.players = withPlayer(this.live.players, seat, player);
    else this.live.setPlayer(seat, player);
  }

  record(): MatchRecord {
    return {
      ...this.past,
      rounds: [...this.past.rounds, this.live.record()],
      devices: [[...this.devices[0]], [...this.devices[1]]],
      aids: [...this.aids],
    };
  }

  private deal(): LiveRound {
    const round = createRound(this.settings, this.roundNumber);
    return new LiveRound(round, playersAt(this.past), this.settings.depth, this.createSource);
  }
}
