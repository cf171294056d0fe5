import { clamp } from '../common/range';
import { ClearLog, type RoundClears } from '../match/clears';
import { countBefore, parseKeys, type TimedKey } from '../match/key-log';
import { type KeySource, recordedKeys } from '../match/key-source';
import type { MatchRecord } from '../match/record';
import type { RoundEvent, Seat } from '../rules/events';
import { copyRound, createRound, type KeyFor, type Round, stepRound } from '../rules/round';

/** A seek replays at most this many ticks from a kept copy of the round. */
const CHECKPOINT_TICKS = 120;

/** A round whose keys are all known, so that it can be rewound. No planner runs. */
export class Playback {
  private readonly sources: KeySource[];
  private readonly checkpoints: Round[];
  private readonly firstTick: number;

  /** The playback starts from `round`, and ends when the round's tick reaches `ticks`. */
  constructor(
    public round: Round,
    readonly keys: readonly TimedKey[][],
    readonly ticks: number,
  ) {
    this.sources = keys.map(recordedKeys);
    this.checkpoints = [copyRound(round)];
    this.firstTick = round.tick;
  }

  /** Makes a playback of one round of a match. `roundIndex` counts from 0. */
  static of({ settings, rounds }: MatchRecord, roundIndex: number): Playback {
    const { keys, ticks } = rounds[roundIndex];
    return new Playback(createRound(settings, roundIndex + 1), keys.map(parseKeys), ticks);
  }

  get ended(): boolean {
    return this.round.tick >= this.ticks || this.round.result !== null;
  }

  keysToCome(seat: Seat, most: number): string {
    const next = countBefore(this.keys[seat], this.round.tick);
    return this.keys[seat].slice(next, next + most).reduce((text, { key }) => text + key, '');
  }

  step(): RoundEvent[] {
    if (this.ended) return [];
    const events = stepRound(this.round, this.keyFor);
    if (this.round.tick === this.firstTick + this.checkpoints.length * CHECKPOINT_TICKS)
      this.checkpoints.push(copyRound(this.round));
    return events;
  }

  /** Plays a fresh playback to its end, and returns its clears. `beforeTick` may look at the round on the way. */
  playThrough(beforeTick?: (round: Round) => void): RoundClears {
    const log = new ClearLog();
    while (!this.ended) {
      beforeTick?.(this.round);
      log.add(this.step(), this.round);
    }
    return log.clears;
  }

  /** Replaces `round` with the state before that tick is played. */
  seek(tick: number): void {
    const target = clamp(Math.floor(tick), { min: this.firstTick, max: this.ticks });
    const nearest = Math.floor((target - this.firstTick) / CHECKPOINT_TICKS);
    this.round = copyRound(this.checkpoints[Math.min(nearest, this.checkpoints.length - 1)]);
    while (this.round.tick < target && !this.ended) this.step();
  }

  private readonly keyFor: KeyFor = (side, tick) => this.sources[side.seat].keyFor(side, tick);
}
