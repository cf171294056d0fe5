// The phases of a match: countdown, play, round over and match over, with pauses.
import type { Pace } from '../ai/roster';
import type { RoundEvent, Seat } from '../rules/events';
import type { Result } from '../rules/goal';
import { activeSeats } from '../rules/round';
import { TickClock } from './clock';
import type { Match } from './match';
import { samePace } from './pace';
import { nextPlannedOpponent } from './planned-opponents';
import type { Bot, Players } from './settings';
import { type Verdict, verdictOn } from './verdict';

export interface FlowState {
  readonly phase: 'countdown' | 'playing' | 'round-over' | 'match-over';
  /** The number that the countdown shows. It is 0 before and after the countdown. */
  readonly count: number;
  readonly paused: boolean;
  readonly players: Players;
  /** The bot is adjusted to the player's skill after each round. This stops once the player sets its pace by hand. */
  readonly adapting: boolean;
  /** The bot that takes over the bot's seat when the next round is dealt, or null for no change. */
  readonly upcoming: Bot | null;
  /** Null until the tick that decides the match. It never changes after that. */
  readonly verdict: Verdict | null;
}

export interface FlowListener {
  changed?(state: FlowState): void;
  /** Called for each number of the countdown: 3, 2, 1, and then 0 for "Go!". */
  counted?(count: number): void;
  /** Called after each frame of play, even one that was too short to hold a tick. */
  played?(events: readonly RoundEvent[], elapsedMs: number): void;
  paused?(): void;
  roundEnded?(result: Result): void;
  decided?(verdict: Verdict): void;
  /** Called when a seat's key source has failed, such as a bot that crashed, so that its keys will never come. */
  failed?(error: unknown): void;
}

/** Plays the ticks of the current round. */
export interface Stepper {
  /** A key is waiting to be played, so the next tick should not wait for its usual time. */
  readonly hasKeys: boolean;
  step(): RoundEvent[];
}

const COUNT_MS = 600;
const COUNT_FROM = 3;
const BETWEEN_ROUNDS_MS = 3200;
const BEFORE_RESULT_MS = 1300;
/** After a pause, play waits this long so that the player can find their place. Pressing a key ends the wait. */
const RESUME_MS = 600;

/** Takes a match through its phases. The caller passes in each frame's time, and listeners are told what happens. */
export class Flow {
  state: FlowState;
  readonly humans: readonly Seat[];
  readonly bots: readonly Seat[];
  /** Listeners are called in this order. */
  readonly listeners: FlowListener[] = [];
  private readonly clock: TickClock;
  private phaseMs = 0;
  /** The time left before play goes on after a pause. */
  private resumeMs = 0;
  private awaited: Promise<void> | null = null;

  constructor(
    readonly match: Match,
    speed = 1,
    adapt = false,
  ) {
    const { players } = match.live;
    this.humans = activeSeats(match.settings.goal).filter((seat) => players[seat].kind === 'human');
    this.bots = activeSeats(match.settings.goal).filter((seat) => players[seat].kind === 'bot');
    const adapting = adapt && this.humans.length === 1 && this.bots.length === 1;
    this.state = {
      phase: 'countdown',
      count: 0,
      paused: false,
      players,
      adapting,
      upcoming: null,
      verdict: null,
    };
    this.clock = new TickClock(speed);
    if (speed !== 1) match.aids.add('speed');
  }

  get takesKeys(): boolean {
    return this.state.phase === 'playing' && !this.state.paused;
  }

  /** Advances by one frame, and returns the round's events in that frame. */
  advance(elapsedMs: number): RoundEvent[] {
    const { phase, paused } = this.state;
    if (paused) return [];
    // The frame's time is capped, so that a stall while the page loads cannot swallow the countdown.
    this.phaseMs += Math.min(elapsedMs, COUNT_MS / 2);
    if (phase === 'countdown') this.countDown();
    if (phase === 'round-over') this.afterRound();
    this.resumeMs = this.stepper.hasKeys ? 0 : this.resumeMs - elapsedMs;
    return phase === 'playing' && this.resumeMs <= 0 ? this.play(elapsedMs) : [];
  }

  setPaused(paused: boolean): void {
    if (this.state.verdict !== null) return;
    this.resumeMs = RESUME_MS;
    this.change({ paused });
    if (paused) this.tell((listener) => listener.paused?.());
  }

  /** Gives a bot another pace. One that plays just the same is no change, so it never costs the player a record. */
  setPace(seat: Seat, { stepMs, pauseMs }: Pace): void {
    const player = this.state.players[seat];
    if (player.kind !== 'bot' || samePace(player, { stepMs, pauseMs })) return;
    this.match.setPlayer(seat, { ...player, stepMs, pauseMs });
    this.change({ players: this.match.live.players, adapting: false, upcoming: null });
  }

  /** Sets the bot for the next round, if the match is adapting to the player. */
  setNextBot(upcoming: Bot): void {
    if (this.state.adapting && this.state.verdict === null) this.change({ upcoming });
  }

  /**
   * Delays the result screen while keys are still being pressed, so that they cannot pick from its menu by accident.
   */
  holdResult(): void {
    if (this.state.verdict !== null) this.phaseMs = Math.min(this.phaseMs, BEFORE_RESULT_MS / 2);
  }

  protected get stepper(): Stepper {
    return this.match.live;
  }

  protected nextRound(): void {
    this.match.nextRound();
  }

  /** The verdict at the end of a round, or null if there is none yet. */
  protected judge(): Verdict | null {
    return this.match.decided ? verdictOn(this.match.record(), this.state.adapting) : null;
  }

  private countDown(): void {
    this.mustWait();
    const count = Math.max(0, COUNT_FROM - Math.floor((this.phaseMs * this.clock.speed) / COUNT_MS));
    if (count > 0 && count === this.state.count) return;
    this.change({ count, phase: count > 0 ? 'countdown' : 'playing' });
    this.tell((listener) => listener.counted?.(count));
  }

  private play(elapsedMs: number): RoundEvent[] {
    const { live } = this.match;
    const step = (): RoundEvent[] | null =>
      live.round.result !== null || this.mustWait() ? null : this.stepper.step();
    const events = this.clock.advance(elapsedMs, step, this.stepper.hasKeys);
    // If the last tick used up a bot's plan, ask for the next one now instead of in the next frame.
    if (live.round.result === null) this.mustWait();
    this.tell((listener) => listener.played?.(events, elapsedMs));
    if (live.round.result !== null) this.endRound(live.round.result);
    return events;
  }

  /** Sets the key sources to work, and returns whether the next tick has to wait for one of them. */
  private mustWait(): boolean {
    const awaited = this.match.live.prepare();
    if (awaited !== this.awaited)
      awaited?.catch((error: unknown) => this.tell((listener) => listener.failed?.(error)));
    this.awaited = awaited;
    return awaited !== null;
  }

  private endRound(result: Result): void {
    const verdict = this.judge();
    const upcoming = verdict === null ? nextPlannedOpponent(this.match.record()) : null;
    this.change({ phase: 'round-over', verdict, upcoming });
    this.tell((listener) => listener.roundEnded?.(result));
    if (verdict !== null) this.tell((listener) => listener.decided?.(verdict));
  }

  private afterRound(): void {
    if (this.state.verdict !== null) {
      if (this.phaseMs >= BEFORE_RESULT_MS) this.change({ phase: 'match-over' });
    } else if (this.phaseMs >= BETWEEN_ROUNDS_MS) {
      this.nextRound();
      if (this.state.upcoming !== null) this.match.setPlayer(this.bots[0], this.state.upcoming);
      this.change({ phase: 'countdown', players: this.match.live.players, upcoming: null });
    }
  }

  protected change(change: Partial<FlowState>): void {
    if (change.phase !== undefined && change.phase !== this.state.phase) this.phaseMs = 0;
    this.state = { ...this.state, ...change };
    this.tell((listener) => listener.changed?.(this.state));
  }

  protected tell(news: (listener: FlowListener) => void): void {
    this.listeners.forEach(news);
  }
}
