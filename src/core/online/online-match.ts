import { SEATS, type Seat } from '../rules/events';
import { type Ending, endingOf } from './ending';
import { HashLog } from './hash-log';
import { InputLog } from './input-log';
import { InputSync } from './input-sync';
import { PATIENCE_MS } from './limits';
import type { SharedState } from './lockstep';
import { OnlineFlow } from './online-flow';
import { Pauses } from './pauses';
import type { KeysMessage, KeysRequest, MatchTerms, PlayerStatus, SavedMatch, StopReason } from './protocol';

/** A shorter wait is not announced, as it would be over before the player could read about it. */
const NOTICEABLE_MS = 400;

/** One match in a room, as one machine sees it: its flow, its pauses, its waits for keys and how it ends. */
export class OnlineMatch {
  readonly flow: OnlineFlow;
  readonly inputSync: InputSync;
  readonly pauses = new Pauses();
  ending: Ending | null = null;
  private readonly shared: SharedState;
  private readonly stops: [StopReason, StopReason];
  private waitedMs = 0;

  constructor(
    readonly terms: MatchTerms,
    own: SharedState['own'],
    saved: SavedMatch | null = null,
  ) {
    this.shared = { logs: [new InputLog(), new InputLog()], hashLog: new HashLog(), own };
    for (const [seat, slice] of saved?.tapes.entries() ?? []) this.shared.logs[seat].extend(slice);
    this.flow = new OnlineFlow(terms, this.shared);
    this.inputSync = new InputSync(terms, this.shared, this.flow.clockSync);
    this.stops = saved?.stops ?? [null, null];
    if (own !== null && saved !== null) {
      this.pauses.follow(own.seat, saved.pauses, false);
      for (const seat of SEATS) this.flow.match.devices[seat] = new Set(saved.devices[seat]);
    }
    this.flow.listeners.push({ decided: () => this.updateEnding() });
    this.updateEnding();
  }

  /** How much longer the match will wait for the other player's keys, or null while it is not waiting. */
  get waitLeftMs(): number | null {
    return this.waitedMs < NOTICEABLE_MS ? null : Math.max(0, PATIENCE_MS - this.waitedMs);
  }

  /** How many matches each seat has won in this room, including this one once it has ended. */
  get score(): [number, number] {
    const [host, guest] = SEATS.map((seat) => this.terms.score[seat] + Number(this.ending?.winner === seat));
    return [host, guest];
  }

  playerStatus(seat: Seat): PlayerStatus {
    return {
      match: this.terms.number,
      pauses: this.pauses.taken[seat],
      pausing: this.pauses.leftMs[seat] > 0,
      stop: this.stops[seat],
      devices: [...this.flow.match.devices[seat]],
    };
  }

  save(seat: Seat): SavedMatch {
    const [{ logs }, { devices }] = [this.shared, this.flow.match];
    return {
      tapes: [logs[0].slice(), logs[1].slice()],
      pauses: this.pauses.taken[seat],
      stops: [...this.stops],
      devices: [[...devices[0]], [...devices[1]]],
    };
  }

  setPausing(pausing: boolean): void {
    for (const seat of this.flow.humans) {
      if (pausing && this.ending === null) this.pauses.begin(seat);
      else this.pauses.end(seat);
    }
    this.followPauses();
  }

  resign(): void {
    if (this.ending === null) for (const seat of this.flow.humans) this.stop(seat, 'resigned');
  }

  hearPlayerStatus(from: Seat, { pauses, pausing, stop, devices }: PlayerStatus): void {
    this.pauses.follow(from, pauses, pausing);
    this.followPauses();
    for (const device of devices) this.flow.match.devices[from].add(device);
    if (stop !== null) this.stop(from, stop);
  }

  hearKeys(from: Seat, keys: KeysMessage): void {
    if (this.inputSync.hearKeys(from, keys) && this.ending !== null) this.updateEnding();
    if (keys.check !== null && this.shared.hashLog.contradicts(keys.check))
      this.stop(this.shared.own?.seat ?? from, 'differed');
  }

  /** Lets real time pass, which it does even when no frames are drawn. Returns the messages that are due to be sent. */
  advance(elapsedMs: number): (KeysMessage | KeysRequest)[] {
    this.pauses.advance(elapsedMs);
    this.followPauses();
    this.waitedMs = this.flow.takesKeys && this.flow.lockstep.starved ? this.waitedMs + elapsedMs : 0;
    if (this.waitLeftMs === 0) for (const seat of this.flow.humans) this.stop(seat, 'waited');
    return this.inputSync.advance(elapsedMs);
  }

  private followPauses(): void {
    this.flow.setPaused(this.pauses.holder !== null);
  }

  /** Records that a seat stopped the match. That is final, except that differing hashes may still be found later. */
  private stop(seat: Seat, stop: StopReason): void {
    if (this.stops[seat] === stop || (this.stops[seat] !== null && stop !== 'differed')) return;
    this.stops[seat] = stop;
    this.updateEnding();
  }

  private updateEnding(): void {
    if (this.stops.some((stop) => stop !== null)) this.flow.halt();
    if (this.flow.state.verdict !== null) this.ending = endingOf(this.flow.match, this.stops);
  }
}
