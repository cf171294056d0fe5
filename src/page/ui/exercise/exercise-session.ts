import { signal } from '@preact/signals';
import { Attempt, type Gesture } from '../../../core/exercise/attempt';
import type { Exercise } from '../../../core/exercise/exercise';
import { TickClock } from '../../../core/match/clock';
import type { PressKind } from '../../../core/match/human-seat';
import { type Key, walkTo } from '../../../core/rules/board';
import type { ScoredLink } from '../../../core/rules/chain';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import { type Keymap, LEAVE_TO_MENUS } from '../../platform/input/command-router';
import { HumanInput, type KeyTarget } from '../../platform/input/human-input';
import type { Guide } from '../../scene/scene-source';
import { hintGuide } from '../../scene/scene-source';
import type { RoundWithKeys } from '../arena/readout';
import { Session } from '../arena/session';

/** A demonstration presses a key every so many ticks. */
const DEMONSTRATION_KEY_TICKS = 45;

export interface ExerciseState<Verdict> {
  /** While it is `judging`, the player's keys are over, but their chain is still running or the judge is searching. */
  phase: 'trying' | 'judging' | 'judged' | 'showing';
  keys: string;
  /** The chain that the keys set off, as far as it has run. */
  links: readonly ScoredLink[];
  /** Null until the phase is `judged`. */
  verdict: Verdict | null;
}

interface Options<Verdict> {
  /** Below 1, a chain runs more slowly than in a match. */
  speed?: number;
  /** What the keys do while no menu is open. If this is left out, they only play. */
  keymap?(state: ExerciseState<Verdict>): Keymap;
  /** Hears a verdict as soon as it is known, which is before the player is shown it. */
  onVerdict?(verdict: Verdict, keys: string): void;
}

/** An exercise on the page: the player's attempts at it, its verdicts, and keys that are shown to the player. */
export class ExerciseSession<Verdict> extends Session implements KeyTarget {
  readonly humans: readonly Seat[] = [0];
  readonly input: HumanInput;
  readonly state = signal<ExerciseState<Verdict>>({ phase: 'trying', keys: '', links: [], verdict: null });
  private attempt: Attempt;
  private phase: ExerciseState<Verdict>['phase'] = 'trying';
  private verdict: Verdict | null = null;
  /** The keys of a demonstration that are still to be pressed. */
  private keysToShow = '';
  /** The events of keys that were played since the last frame. */
  private events: RoundEvent[] = [];
  private readonly clock: TickClock;

  constructor(
    public exercise: Exercise<Verdict>,
    private readonly options: Options<Verdict> = {},
  ) {
    super();
    this.attempt = new Attempt(exercise);
    this.clock = new TickClock(options.speed);
    this.input = new HumanInput({
      humans: this.humans,
      targetOf: () => this,
      openRound: () => (this.phase === 'trying' ? this.round : null),
      countsKeys: exercise.countsKeys,
    });
    this.refresh();
  }

  press(key: Key, _kind?: PressKind, gesture?: Gesture): void {
    if (this.phase !== 'trying') return;
    this.events.push(...this.attempt.press(key, gesture));
    this.askJudge();
    this.publish();
  }

  aim(column: number, cursor: number, gesture?: Gesture): void {
    for (const key of walkTo(column, cursor)) this.press(key, 'press', gesture);
  }

  /** Starts again, or goes on to another exercise. */
  restart(exercise: Exercise<Verdict> = this.exercise): void {
    this.exercise = exercise;
    this.begin('trying', new Attempt(exercise));
  }

  undo(): void {
    this.begin('trying', this.attempt.undone());
  }

  /** Plays these keys from the start, slowly enough to follow. */
  demonstrate(keys: string): void {
    this.begin('showing', new Attempt(this.exercise));
    this.keysToShow = keys;
  }

  /** Shows the board after these keys. If they carry on from those on show, the marbles roll there. */
  showAfter(keys: string): void {
    if (this.phase !== 'showing' || !keys.startsWith(this.attempt.keys))
      this.begin('showing', new Attempt(this.exercise));
    for (const key of keys.slice(this.attempt.keys.length))
      this.events.push(...this.attempt.press(key as Key));
    this.publish();
  }

  guide(): Guide | null {
    if (this.phase === 'showing') return { kind: 'hint', keys: this.keysToShow };
    const route = this.phase === 'trying' ? this.exercise.hint?.(this.attempt.keys) : undefined;
    return route === undefined ? null : hintGuide(route, this.input.pointing);
  }

  keymap(menuOpen: boolean): Keymap {
    if (menuOpen) return LEAVE_TO_MENUS;
    return this.options.keymap?.(this.state.peek()) ?? { captures: 'play-keys' };
  }

  protected get shown(): RoundWithKeys {
    return { round: this.attempt.round, keys: [this.attempt.presses, []] };
  }

  protected play(elapsedMs: number): RoundEvent[] {
    const events = [...this.events.splice(0), ...this.clock.advance(elapsedMs, () => this.step())];
    const judged = this.phase === 'judging' && this.verdict !== null && this.attempt.isStill;
    if (judged) this.phase = 'judged';
    if (judged || events.length > 0) this.publish();
    return events;
  }

  private step(): RoundEvent[] {
    const { attempt, keysToShow } = this;
    if (keysToShow === '' || (attempt.round.tick + 1) % DEMONSTRATION_KEY_TICKS !== 0) return attempt.wait();
    this.keysToShow = keysToShow.slice(1);
    return attempt.press(keysToShow[0] as Key);
  }

  private askJudge(): void {
    const { attempt } = this;
    const answer = this.exercise.judge(attempt.keys);
    if (answer === null) return;
    this.phase = 'judging';
    this.input.releaseAll();
    const accept = (verdict: Verdict): void => {
      // The player may have started again while the judge was searching.
      if (this.attempt !== attempt) return;
      this.verdict = verdict;
      this.options.onVerdict?.(verdict, attempt.keys);
    };
    if (answer instanceof Promise) answer.then(accept, (error) => this.fail(error));
    else accept(answer);
  }

  private begin(phase: 'trying' | 'showing', attempt: Attempt): void {
    this.attempt = attempt;
    this.phase = phase;
    this.verdict = null;
    this.keysToShow = '';
    this.events = [];
    this.publish();
    this.refresh();
  }

  private publish(): void {
    const { phase, attempt } = this;
    const verdict = phase === 'judged' ? this.verdict : null;
    this.state.value = { phase, keys: attempt.keys, links: [...attempt.links], verdict };
  }
}
