import type { Seat } from '../rules/events';
import { createRound } from '../rules/round';
import type { KeySourceFactory } from './key-source';
import { LiveRound } from './live-round';
import {
  type Aid,
  type Device,
  isDecided,
  type MatchRecord,
  playersAt,
  type RoundRecord,
  withPlayer,
} from './record';
import type { MatchSettings, Player } from './settings';

/** A match in play: one round after another, until a seat has enough wins. */
export class Match {
  live: LiveRound;
  readonly settings: MatchSettings;
  readonly aids: Set<Aid>;
  readonly devices: Set<Device>[];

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

  /** The rounds that are over. */
  get finished(): RoundRecord[] {
    return this.live.round.result === null ? this.past.rounds : this.record().rounds;
  }

  get decided(): boolean {
    return isDecided(this.settings, this.finished);
  }

  nextRound(): void {
    this.past = this.record();
    this.live = this.deal();
  }

  /** Once the match is decided its record is closed, so a change of player then applies only to a rematch. */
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
