import { signal } from '@preact/signals';
import { type Mark, markChain, markRunningChain, traceChain } from '../../../core/coach/trace';
import { Attempt, type Gesture } from '../../../core/exercise/attempt';
import type { Exercise } from '../../../core/exercise/exercise';
import { type Hint, type HintStage, hintAt, keysToFinish, stageAfter } from '../../../core/exercise/hint';
import { keysCharged, type Verdict, withoutDetours } from '../../../core/exercise/task';
import { TickClock } from '../../../core/match/clock';
import type { PressKind } from '../../../core/match/human-seat';
import { type Key, walkTo } from '../../../core/rules/board';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import { type Keymap, LEAVE_TO_MENUS } from '../../platform/input/command-router';
import { HumanInput, type KeyTarget } from '../../platform/input/human-input';
import { type Guide, hintGuide } from '../../scene/scene-source';
import type { RoundWithKeys } from '../arena/readout';
import { Session } from '../arena/session';

/** A chain runs more slowly than in a match, so that the eye can follow each link. */
const CHAIN_SPEED = 0.4;
/** A demonstration waits this long before each key, on the finished line before its chain, and after the chain. */
const WAIT_MS = { key: 750, line: 1800, end: 1200 };

/** A key and a gamepad button for each. */
export const UNDO = ['Backspace', 'Pad2'];
export const RESTART = ['KeyR', 'Pad4'];

/**
 * The player is `trying` until a key makes a run. Its chain is then `running`, and after that the attempt is `judged`.
 * On the free board the run is first `held`. While the session is `showing` a solution, the player's keys do nothing.
 */
type Phase = 'trying' | 'held' | 'running' | 'judged' | 'showing';

interface ExerciseState {
  phase: Phase;
  /** The keys that count so far. */
  keys: string;
  /** Null until the phase is `held` or `judged`. */
  verdict: Verdict | null;
  hintStage: HintStage;
  hint: Hint | null;
}

interface ExerciseOptions {
  /** Hears a verdict as soon as it is known, so that leaving in the middle of the chain loses nothing. */
  onVerdict?(verdict: Verdict, session: ExerciseSession): void;
  /** Hears each time that a hint or the solution is shown. */
  onHelp?(): void;
}

/** An exercise on the page: the player's attempts at it, its hints, and the demonstration of its solution. */
export class ExerciseSession extends Session implements KeyTarget {
  readonly humans: readonly Seat[] = [0];
  readonly input: HumanInput;
  readonly state = signal({} as ExerciseState);
  /** The arrows play on this screen, so a gamepad reaches the buttons through a menu. */
  readonly showsMenu = signal(false);
  /** The player has had a hint, or has seen the solution. */
  wasHelped = false;
  protected attempt: Attempt;
  protected phase: Phase = 'trying';
  private hintStage: HintStage = 'off';
  /** The solution on show, and whether it plays by itself. */
  private shownKeys = '';
  private isDemonstrating = false;
  private waitMs = 0;
  private overlay: Guide = { kind: 'hint', keys: '' };
  /** The events of keys that were played since the last frame. */
  private events: RoundEvent[] = [];
  private readonly clock = new TickClock(CHAIN_SPEED);

  constructor(
    exercise: Exercise,
    private readonly options: ExerciseOptions = {},
  ) {
    super();
    this.attempt = new Attempt(exercise);
    this.input = new HumanInput({
      humans: this.humans,
      targetOf: () => this,
      openRound: () => (this.phase === 'trying' ? this.round : null),
      countsKeys: true,
    });
    this.begin('trying', this.attempt);
  }

  get exercise(): Exercise {
    return this.attempt.exercise;
  }

  get keysCounted(): string {
    const { keys, verdict } = this.attempt;
    return (verdict === null ? withoutDetours : keysCharged)(this.exercise.position.board, keys);
  }

  press(key: Key, _kind?: PressKind, gesture?: Gesture): void {
    if (this.phase !== 'trying') return;
    this.events.push(...this.attempt.press(key, gesture));
    const { verdict } = this.attempt;
    if (verdict !== null) {
      this.phase = this.exercise.task === null ? 'held' : 'running';
      this.input.releaseAll();
      this.options.onVerdict?.(verdict, this);
    }
    this.publish();
  }

  aim(column: number, cursor: number, gesture?: Gesture): void {
    for (const key of walkTo(column, cursor)) this.press(key, 'press', gesture);
  }

  /** Starts again, or goes on to another exercise. Only the same exercise keeps its hint. */
  restart(exercise: Exercise = this.exercise, hintStage: HintStage = 'off'): void {
    if (exercise !== this.exercise) [this.hintStage, this.wasHelped] = [hintStage, hintStage !== 'off'];
    this.begin('trying', new Attempt(exercise));
  }

  undo(): void {
    this.begin('trying', this.attempt.undone());
  }

  /** Shows the next stage of the hint, or hides it after the last. An attempt that is over starts again first. */
  nextHint(): void {
    const isOver = this.phase !== 'trying';
    if (!isOver || this.hintStage !== 'key') this.hintStage = stageAfter(this.hintStage);
    this.help();
    if (isOver) this.restart();
    else this.publish();
  }

  /** Shows a solution's marbles, after its first `step` keys. If those carry on from the keys on show, the marbles roll. */
  show(keys: string = this.exercise.solution, step = 0): void {
    const done = keys.slice(0, step);
    this.help();
    this.shownKeys = keys;
    if (this.phase !== 'showing' || !done.startsWith(this.attempt.keys))
      this.begin('showing', new Attempt(this.exercise));
    for (const key of done.slice(this.attempt.keys.length)) this.pressShown(key as Key);
    this.publish();
  }

  /** Plays the solution from the start, slowly enough to follow, and then shows its marbles again. */
  demonstrate(): void {
    this.show();
    this.isDemonstrating = true;
    this.waitMs = WAIT_MS.key;
    this.publish();
  }

  guide(): Guide {
    return this.overlay;
  }

  keymap(menuOpen: boolean): Keymap {
    if (menuOpen || this.phase === 'showing' || (this.isPassed && this.phase === 'judged'))
      return LEAVE_TO_MENUS;
    if (this.isPassed) return { captures: 'play-keys' };
    const shortcuts = Object.fromEntries([
      ...UNDO.map((code) => [code, { run: () => this.undo(), repeats: true }]),
      ...RESTART.map((code) => [code, { run: () => this.restart() }]),
    ]);
    const hint = (): void => this.nextHint();
    // After an attempt the arrows are left to the menus, so that a gamepad can reach the buttons.
    if (this.phase === 'held' || this.phase === 'judged')
      return { commands: { hint }, shortcuts, captures: 'nothing' };
    const pause = (): void => {
      this.showsMenu.value = true;
    };
    return { commands: { hint, pause }, shortcuts, captures: 'play-keys' };
  }

  protected get shown(): RoundWithKeys {
    return { round: this.attempt.round, keys: [this.attempt.presses, []] };
  }

  protected play(elapsedMs: number): RoundEvent[] {
    this.waitMs -= elapsedMs;
    if (this.isDemonstrating && this.waitMs <= 0) this.stepDemonstration();
    const stands = this.phase === 'held' || (this.waitMs > 0 && this.attempt.side.clearing !== null);
    const events = this.events.splice(0);
    if (!stands) events.push(...this.clock.advance(elapsedMs, () => this.attempt.wait()));
    if (this.phase === 'running' && this.attempt.isStill) this.finish();
    else if (events.length > 0) this.publish();
    return events;
  }

  /** The player's chain has run to its end. */
  protected finish(): void {
    this.phase = 'judged';
    this.publish();
  }

  protected begin(phase: 'trying' | 'showing', attempt: Attempt): void {
    Object.assign(this, { attempt, phase, isDemonstrating: false, waitMs: 0, events: [] });
    this.publish();
    this.refresh();
  }

  protected publish(): void {
    const { phase, attempt, hintStage, exercise } = this;
    const { position, solution } = exercise;
    const isTrying = phase === 'trying';
    const hint = isTrying ? hintAt(hintStage, position, solution, attempt.keys) : null;
    const route = hint !== null && hintStage === 'key' ? keysToFinish(exercise, attempt.keys) : null;
    const verdict = phase === 'held' || phase === 'judged' ? attempt.verdict : null;
    const keys = phase === 'showing' ? attempt.keys : this.keysCounted;
    const next = hintGuide(route ?? this.keysToShow, isTrying && this.input.pointing);
    this.overlay = { ...next, dims: true, marks: hint?.marks ?? this.chainOnShow() };
    this.state.value = { phase, keys, verdict, hintStage, hint };
  }

  private get isPassed(): boolean {
    const { verdict } = this.attempt;
    return this.exercise.task !== null && verdict !== null && verdict.missed === null;
  }

  /** A solution that stands still has no arrow, which would invite keys that the board does not take. */
  private get keysToShow(): string {
    const { length } = this.attempt.keys;
    const isMoving = this.phase === 'showing' && (this.isDemonstrating || length > 0);
    return isMoving ? this.shownKeys.slice(length) : '';
  }

  /** The marks of the solution on show, or of the chain that has been set off. */
  private chainOnShow(): Mark[] {
    const { attempt, shownKeys, phase } = this;
    const { position } = this.exercise;
    if (attempt.verdict === null)
      return phase === 'showing'
        ? markChain(position.board, traceChain(position, shownKeys), attempt.keys)
        : [];
    const { length } = attempt.verdict.links;
    const isWorthMarking = length > 1 || phase === 'held' || phase === 'showing';
    return isWorthMarking ? markRunningChain(attempt.side, length) : [];
  }

  private help(): void {
    this.wasHelped = true;
    this.options.onHelp?.();
  }

  private pressShown(key: Key): void {
    this.events.push(...this.attempt.press(key));
    this.waitMs = this.attempt.verdict === null ? WAIT_MS.key : WAIT_MS.line;
  }

  private stepDemonstration(): void {
    const { attempt } = this;
    if (attempt.verdict === null) this.pressShown(this.shownKeys[attempt.keys.length] as Key);
    // The wait after the chain is counted from the chain's end, and from the landing of any incoming marbles.
    else if (!attempt.isStill || attempt.side.incoming.length > 0) this.waitMs = 0;
    else if (this.waitMs < -WAIT_MS.end) this.show();
  }
}
