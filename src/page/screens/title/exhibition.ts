import { signal } from '@preact/signals';
import type { Think } from '../../../core/match/bot-seat';
import { Flow } from '../../../core/match/flow';
import { localKeySources } from '../../../core/match/local-key-sources';
import { bot, createSettings } from '../../../core/match/settings';
import { startMatch } from '../../../core/match/start';
import type { RoundEvent } from '../../../core/rules/events';
import type { Round } from '../../../core/rules/round';
import { freshSeed } from '../../platform/random';
import { reducedMotion } from '../../platform/storage/appearance';
import type { SceneSource } from '../../scene/scene-source';

/** Neither bot needs `master`'s weights, which the title screen must not download. */
export const EXHIBITORS = [bot('paper@240'), bot('exact@260')] as const;
/** The wait between matches, which lets the spilt marbles settle. */
const REST_MS = 2000;

/** The real matches that play endlessly on the title screen. They make no sound, and leave no replay or record. */
export class Exhibition implements SceneSource {
  /** After a failure the title just hides its boards. The player is told when a match of their own meets the fault. */
  readonly failed = signal(false);
  private flow: Flow;
  private restedMs = 0;

  constructor(private readonly think: Think) {
    this.flow = this.begin();
  }

  get round(): Round {
    return this.flow.match.live.round;
  }

  advance(elapsedMs: number): readonly RoundEvent[] {
    if (reducedMotion.value) return [];
    this.restedMs = this.flow.state.phase === 'match-over' ? this.restedMs + elapsedMs : 0;
    if (this.restedMs > REST_MS) this.flow = this.begin();
    return this.flow.advance(elapsedMs);
  }

  guide(): null {
    return null;
  }

  fail(): void {
    this.failed.value = true;
  }

  private begin(): Flow {
    const settings = createSettings(freshSeed(), EXHIBITORS, { ruleset: 'quick', wins: 1 });
    return new Flow(startMatch({ kind: 'fresh', settings }, localKeySources(this.think)));
  }
}
