import { signal } from '@preact/signals';
import { messageOf } from '../../core/common/input-error';
import type { Bot, MatchSettings } from '../../core/match/settings';
import { pointsOf } from '../../core/rating/rated-round';
import { Cancelled } from '../workers/worker-client';
import { analyst } from '../workers/workers';

export const SURVEY_DELAYS = [200, 300, 450, 600, 800, 1000, 1400, 2000];

export interface DelayPoint {
  stepMs: number;
  /** A draw counts as half. */
  wins: number;
  rounds: number;
}

/** Plays one bot at each of a range of step delays against another, in a worker. */
export class DelaySurvey {
  readonly points = signal<DelayPoint[]>([]);
  readonly running = signal(false);
  readonly problem = signal<string | null>(null);

  async run(base: MatchSettings, tuned: Bot, rival: Bot, roundsEach: number): Promise<void> {
    this.points.value = SURVEY_DELAYS.map((stepMs) => ({ stepMs, wins: 0, rounds: 0 }));
    this.problem.value = null;
    this.running.value = true;
    try {
      // A round at every delay in turn, so that the whole curve shows early and then sharpens.
      for (let round = 1; round <= roundsEach; round++) {
        for (const stepMs of SURVEY_DELAYS) {
          const settings: MatchSettings = { ...base, players: [{ ...tuned, stepMs }, rival] };
          const { record } = await analyst.run((jobs) => jobs.playRound(settings, round));
          this.points.value = this.points.value.map((point) =>
            point.stepMs === stepMs
              ? { stepMs, wins: point.wins + pointsOf(record, 0), rounds: round }
              : point,
          );
        }
      }
    } catch (error) {
      if (!(error instanceof Cancelled)) this.problem.value = messageOf(error);
    } finally {
      this.running.value = false;
    }
  }

  cancel(): void {
    if (this.running.peek()) analyst.cancel();
  }

  reset(): void {
    this.cancel();
    this.points.value = [];
  }
}
