import type { MatchRecord } from '../match/record';
import type { RoundEvent } from '../rules/events';
import type { Round } from '../rules/round';
import type { Moment } from './moment';
import { Playback } from './playback';

/** A place in a replay, which can move from round to round. Past the end of a round or of the replay, it stays at that end. */
export class Playhead {
  playback: Playback;
  /** The round that was last asked for, which the replay may not have. */
  private roundIndex = 0;
  private events: RoundEvent[] = [];

  constructor(readonly record: MatchRecord) {
    this.playback = Playback.of(record, 0);
  }

  get round(): Round {
    return this.playback.round;
  }

  /** Whether the replay has the round that was last asked for. */
  get hasRound(): boolean {
    return this.roundIndex < this.record.rounds.length;
  }

  /**
   * Jumps to a moment, and forgets the events so far. A caller that has played that round through already can hand over
   * its `played` playback, whose checkpoints make every jump quick.
   */
  seek({ roundIndex, tick }: Moment, played?: Playback): void {
    const last = this.record.rounds.length - 1;
    const shown = Math.min(roundIndex, last);
    if (played !== undefined) this.playback = played;
    else if (shown !== Math.min(this.roundIndex, last)) this.playback = Playback.of(this.record, shown);
    this.roundIndex = roundIndex;
    this.playback.seek(this.hasRound ? tick : this.playback.ticks);
    this.events = [];
  }

  /** Plays on to a moment that is still to come, and keeps the events on the way. Another round is played from its start. */
  playTo({ roundIndex, tick }: Moment): void {
    if (roundIndex !== this.roundIndex) this.seek({ roundIndex, tick: 0 });
    while (this.round.tick < tick && !this.playback.ended) this.events.push(...this.playback.step());
  }

  /** The events since this was last called. */
  takeEvents(): RoundEvent[] {
    return this.events.splice(0);
  }
}
