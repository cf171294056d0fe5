import { clamp } from '../common/range';
import { parseKeys, type TimedKey } from '../match/key-log';
import type { MatchRecord } from '../match/record';
import { KEYS } from '../rules/board';
import type { RoundEvent } from '../rules/events';
import { copyRound, createRound, type KeyFor, type Round, stepRound } from '../rules/round';

/** A seek replays at most this many ticks from a kept copy of the round. */
const CHECKPOINT_TICKS = 120;

/** One recorded round, played through the rules from its keys alone. No planner runs. */
export class Playback {
  round: Round;
  /** The recorded length. */
  readonly ticks: number;
  readonly keys: TimedKey[][];
  /** For each seat and tick, 1 + the key's index, or 0 for none. */
  private readonly keyAt: Uint8Array[];
  private readonly checkpoints: Round[];

  /** `roundIndex` counts from 0. */
  constructor(record: MatchRecord, roundIndex: number) {
    const { keys, ticks } = record.rounds[roundIndex];
    this.ticks = ticks;
    this.keys = keys.map(parseKeys);
    this.keyAt = this.keys.map((timed) => {
      const byTick = new Uint8Array(ticks);
      for (const { tick, key } of timed) byTick[tick] = 1 + KEYS.indexOf(key);
      return byTick;
    });
    this.round = createRound(record.settings, roundIndex + 1);
    this.checkpoints = [copyRound(this.round)];
  }

  get ended(): boolean {
    return this.round.tick >= this.ticks || this.round.result !== null;
  }

  step(): RoundEvent[] {
    if (this.ended) return [];
    const events = stepRound(this.round, this.keyFor);
    if (this.round.tick === this.checkpoints.length * CHECKPOINT_TICKS)
      this.checkpoints.push(copyRound(this.round));
    return events;
  }

  /** Replaces `round` with the state before that tick is played. */
  seek(tick: number): void {
    const target = clamp(Math.floor(tick), { min: 0, max: this.ticks });
    const nearest = Math.min(Math.floor(target / CHECKPOINT_TICKS), this.checkpoints.length - 1);
    this.round = copyRound(this.checkpoints[nearest]);
    while (this.round.tick < target && !this.ended) this.step();
  }

  private readonly keyFor: KeyFor = ({ seat }, tick) => {
    const code = this.keyAt[seat][tick];
    return code === 0 ? null : KEYS[code - 1];
  };
}
