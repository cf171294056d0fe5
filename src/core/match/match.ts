import type { Seat } from '../rules/events';
import { createRound, type Round } from '../rules/round';
import type { Think } from './bot-seat';
import { type History, LiveRound } from './live-round';
import { type Aid, type Device, isDecided, type MatchRecord, type RoundRecord, withPlayer } from './record';
import type { MatchSettings, Player, Players } from './settings';

/** A match that starts part-way: its finished rounds, and the one in play. */
export interface Resumption {
  past: MatchRecord;
  round: Round;
  history: History;
  players: Players;
}

/** Rounds, one after another, until a seat has enough wins. */
export class Match {
  live: LiveRound;
  players: Players;
  readonly aids: Set<Aid>;
  readonly devices: Set<Device>[];
  private readonly earlier: RoundRecord[];

  constructor(
    readonly settings: MatchSettings,
    private readonly think: Think,
    from?: Resumption,
  ) {
    this.players = from?.players ?? settings.players;
    this.earlier = [...(from?.past.rounds ?? [])];
    this.aids = new Set(from?.past.aids);
    this.devices = [new Set(from?.past.devices[0]), new Set(from?.past.devices[1])];
    const round = from?.round ?? createRound(settings, 1);
    this.live = new LiveRound(round, this.players, settings.depth, think, from?.history);
  }

  get roundNumber(): number {
    return this.earlier.length + 1;
  }

  /** The rounds that are over. */
  get finished(): RoundRecord[] {
    return this.live.round.result === null ? this.earlier : [...this.earlier, this.live.record()];
  }

  get decided(): boolean {
    return isDecided(this.settings, this.finished);
  }

  nextRound(): void {
    this.earlier.push(this.live.record());
    const round = createRound(this.settings, this.roundNumber);
    this.live = new LiveRound(round, this.players, this.settings.depth, this.think);
  }

  setPlayer(seat: Seat, player: Player): void {
    this.players = withPlayer(this.players, seat, player);
    this.live.setPlayer(seat, player);
  }

  record(): MatchRecord {
    return {
      settings: this.settings,
      rounds: [...this.earlier, this.live.record()],
      devices: [[...this.devices[0]], [...this.devices[1]]],
      aids: [...this.aids],
    };
  }
}
