import { signal } from '@preact/signals';
import type { Flow, FlowListener } from '../../../core/match/flow';
import { describeResult, seatNames } from '../../../core/match/names';
import { dangerOf, WARNING_DANGER } from '../../../core/rules/danger';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import type { Result } from '../../../core/rules/goal';
import { overflowOf } from '../../../core/rules/landings';
import { type SpecialKind, specialKind } from '../../../core/rules/specials';
import { playJingle } from '../../platform/audio/sounds';
import { announcement } from '../../platform/notices';
import { progress } from '../../platform/storage/progress';

const EXPLANATION_MS = 9000;
/** The warning that a board is nearly full is given again only after its danger has dropped below this. */
const SAFE_DANGER = 0.3;

/**
 * Announces a round's events for screen readers, sounds the warnings, and explains each special marble when the player
 * first meets it.
 */
export class Commentary implements FlowListener {
  readonly explaining = signal<SpecialKind | null>(null);
  private readonly toExplain = new Set<SpecialKind>();
  private explainedMs = 0;
  private readonly warned = new Set<Seat>();
  private readonly alarmed = new Set<Seat>();

  constructor(private readonly flow: Flow) {}

  private get names(): string[] {
    return seatNames(this.flow.state.players);
  }

  counted(count: number): void {
    announcement.value = count > 0 ? `Round ${this.flow.match.roundNumber}. Get ready.` : 'Go!';
  }

  roundEnded({ winner }: Result): void {
    announcement.value = describeResult(this.flow.match.settings.goal, this.names, winner, 'round');
  }

  played(events: readonly RoundEvent[], elapsedMs: number): void {
    for (const event of events) {
      const kind = event.type === 'add' ? specialKind(event.marble) : null;
      if (kind !== null && !progress.value.specialsSeen.includes(kind)) this.toExplain.add(kind);
      if (event.type !== 'run' || (event.link === 1 && event.run.size < 5)) continue;
      const what = event.run.size === 5 ? 'a five' : `chain link ${event.link}`;
      announcement.value = `${this.names[event.seat]}: ${what}, sending ${event.sent}.`;
    }
    for (const seat of this.flow.humans) {
      const side = this.flow.match.live.round.sides[seat];
      this.warn(seat, dangerOf(side));
      // The alarm waits during a clear, which may yet free enough cells.
      if (side.clearing === null) this.soundAlarm(seat, overflowOf(side));
    }
    this.explain(elapsedMs);
  }

  private warn(seat: Seat, danger: number): void {
    if (danger < SAFE_DANGER) this.warned.delete(seat);
    if (danger < WARNING_DANGER || this.warned.has(seat)) return;
    this.warned.add(seat);
    announcement.value = `${this.names[seat]}: the board is nearly full.`;
    playJingle('danger');
  }

  private soundAlarm(seat: Seat, overflow: number): void {
    if (overflow === 0) this.alarmed.delete(seat);
    if (overflow === 0 || this.alarmed.has(seat)) return;
    this.alarmed.add(seat);
    announcement.value = `${this.names[seat]}: the board will overflow. Clear ${overflow}.`;
    playJingle('overflow');
  }

  private explain(elapsedMs: number): void {
    this.explainedMs += elapsedMs;
    if (this.explaining.peek() !== null && this.explainedMs < EXPLANATION_MS) return;
    const [next] = this.toExplain;
    this.explaining.value = next ?? null;
    if (next === undefined) return;
    this.explainedMs = 0;
    this.toExplain.delete(next);
    progress.update(({ specialsSeen }) => ({ specialsSeen: [...new Set([...specialsSeen, next])] }));
  }
}
