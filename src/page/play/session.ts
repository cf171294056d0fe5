import { type Signal, signal } from '@preact/signals';
import { clamp } from '../../core/common/range';
import type { Flow, FlowState } from '../../core/match/flow';
import type { LiveRound } from '../../core/match/live-round';
import type { Match } from '../../core/match/match';
import { seatNames } from '../../core/match/names';
import { STEP_MS } from '../../core/match/settings';
import type { RoundEvent, Seat } from '../../core/rules/events';
import { Presentation } from '../arena/presentation';
import { type Command, commandFor } from '../input/bindings';
import { type ControlEvent, isBrowserKey } from '../input/controls';
import { bindings, type HumanInput } from '../input/human-input';
import { isMenuControl } from '../input/menu-controls';
import type { Guide } from '../scene/show';
import { prefer, preferences, toggleMute } from '../storage/preferences';
import type { Hints } from './hints';

const STEP_NUDGE_MS = 50;
/** A player who did not ask for a pause plays on for a moment. Their keys reach its menu only after this long a rest. */
const HUSH_MS = 700;

/** A match's flow on the page: it shows the state, and carries the controls in. */
export class Session extends Presentation {
  readonly match: Match;
  readonly humans: readonly Seat[];
  readonly state: Signal<FlowState>;
  private shownPlans: unknown[] = [];
  private hushMs = 0;

  constructor(
    readonly flow: Flow,
    readonly input: HumanInput,
    readonly hints: Hints,
    /** The bots whose step delay the player may change. */
    readonly tunable: readonly Seat[],
  ) {
    super();
    this.match = flow.match;
    this.humans = flow.humans;
    this.state = signal(flow.state);
    this.refresh();
  }

  get names(): readonly string[] {
    return seatNames(this.flow.state.players);
  }

  get count(): number {
    return this.flow.state.count;
  }

  changed(state: FlowState): void {
    this.state.value = state;
  }

  failed(error: unknown): void {
    this.fail(error);
  }

  guide(seat: Seat): Guide | null {
    if (this.round.result !== null || this.round.sides[seat].clearing !== null) return null;
    if (this.humans.includes(seat)) return this.hints.guide(seat, this.input.pointing);
    const { plan, pressed } = this.match.live.sources[seat];
    return preferences.value.showThinking ? { kind: 'ghost', keys: plan?.keys.slice(pressed) ?? '' } : null;
  }

  control(event: ControlEvent): boolean {
    const { paused, phase } = this.flow.state;
    const inMenu = paused || phase === 'match-over' || this.failure.peek() !== null;
    if (this.input.control(event)) {
      if (event.type === 'down') this.flow.holdResult();
      if (this.hushMs > 0) this.hushMs = HUSH_MS;
      return !inMenu || this.hushMs > 0;
    }
    if (inMenu && isMenuControl(event.code)) return false;
    const command = event.code === 'Escape' && !inMenu ? 'pause' : commandFor(bindings.peek(), event.code);
    // In a round, an unbound key would work whichever control has the focus.
    if (command === undefined) return !inMenu && this.humans.length > 0 && !isBrowserKey(event.code);
    if (phase === 'match-over') return false;
    const repeats = command === 'faster' || command === 'slower';
    if (event.type === 'down' || (event.type === 'held' && repeats)) this.run(command);
    return true;
  }

  paused(): void {
    if (this.humans.length > 1) this.hushMs = HUSH_MS;
  }

  interrupted(): void {
    this.input.releaseAll();
    if (this.flow.takesKeys) this.hushMs = HUSH_MS;
    this.flow.setPaused(true);
  }

  run(command: Command): void {
    if (command === 'pause') this.flow.setPaused(!this.flow.state.paused);
    else if (command === 'mute') toggleMute();
    else if (command === 'thinking') prefer({ showThinking: !preferences.value.showThinking });
    else if (command === 'hint') this.hints.toggle();
    else this.nudgeStep(command === 'slower' ? STEP_NUDGE_MS : -STEP_NUDGE_MS);
  }

  /** A show that cannot go on is paused for good, which also saves it. */
  override fail(error: unknown): void {
    this.flow.setPaused(true);
    super.fail(error);
  }

  protected get shown(): LiveRound {
    return this.match.live;
  }

  protected play(elapsedMs: number): RoundEvent[] {
    this.hushMs = this.flow.state.paused ? this.hushMs - elapsedMs : 0;
    if (!this.flow.state.paused) this.input.repeatHeld(elapsedMs);
    const events = this.flow.advance(elapsedMs);
    // A plan arrives between events, and the thinking panel should not lag behind it.
    const plans = preferences.value.showThinking ? this.match.live.sources.map(({ plan }) => plan) : [];
    if (plans.some((plan, seat) => plan !== this.shownPlans[seat])) this.refresh();
    this.shownPlans = plans;
    return events;
  }

  private nudgeStep(byMs: number): void {
    const seat = this.tunable.at(-1);
    const player = seat === undefined ? undefined : this.flow.state.players[seat];
    if (seat !== undefined && player?.kind === 'bot')
      this.flow.setStep(seat, clamp(player.stepMs + byMs, STEP_MS));
  }
}
