import type { RecordedSeat } from '../../../core/race/course';
import { otherSeat, type Seat } from '../../../core/rules/events';
import { isSolo } from '../../../core/rules/goal';
import { type ShownBoard, sourceOf } from '../../scene/scene-source';
import { PlaybackSession } from './playback-session';

/** Two attempts side by side. Each has its player's board, and its opponent's as a quiet one. */
export class CompareSession extends PlaybackSession {
  readonly humans: readonly Seat[];

  constructor(readonly attempts: readonly RecordedSeat[]) {
    super(attempts.map(({ record }) => record));
    this.humans = attempts.map(({ seat }) => seat);
  }

  override get boards(): readonly ShownBoard[] {
    const sources = [this, sourceOf(this.playheads[1])];
    const players = this.attempts.map(({ seat }, index) => ({ source: sources[index], seat }));
    const opponents = players
      .filter(({ source }) => !isSolo(source.round.goal))
      .map(({ source, seat }) => ({ source, seat: otherSeat(seat), quiet: true }));
    return [...players, ...opponents];
  }

  guide(): null {
    return null;
  }
}
