import { batch, type Signal, signal } from '@preact/signals';
import { TickClock } from '../../../core/match/clock';
import type { MatchRecord } from '../../../core/match/record';
import { analyseRound, type RoundAnalysis } from '../../../core/replay/analysis';
import type { Playback } from '../../../core/replay/playback';
import { type RoundEvent, SEATS, type Seat } from '../../../core/rules/events';
import { TICKS_PER_SECOND } from '../../../core/rules/timing';
import { type Keymap, LEAVE_TO_MENUS } from '../../platform/input/command-router';
import type { Guide } from '../../scene/scene-source';
import type { RoundWithKeys } from '../../ui/arena/readout';
import { Session } from '../../ui/arena/session';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const BETWEEN_ROUNDS_MS = 1800;
const KEYS_AHEAD = 6;
/** A moment is played from this long before it, so that the keys which led to it show. */
const LEAD_IN_TICKS = 3 * TICKS_PER_SECOND;

/** Plays a replay on the page, with seeking, stepping key by key and a choice of speed. */
export class ReplaySession extends Session {
  readonly humans: readonly Seat[];
  readonly input = null;
  readonly roundIndex: Signal<number>;
  readonly analysis: Signal<RoundAnalysis>;
  readonly tick = signal(0);
  readonly playing: Signal<boolean>;
  readonly speed = signal(1);
  readonly showsKeys = signal(false);
  private readonly clock = new TickClock();
  /** The events from steps made between frames, which the next frame hands to the scene. */
  private stepped: RoundEvent[] = [];
  private endedMs = 0;
  /** Set while watching a moment from the coach's list. Playing on into the next round would replace that list. */
  private staysInRound = false;

  /**
   * The replay plays from its start, unless `coachRound` is given. That round then opens paused at its turning point, or
   * plays the moment at `momentTick`.
   */
  constructor(
    readonly record: MatchRecord,
    coachRound?: number,
    momentTick?: number,
  ) {
    super();
    this.humans = SEATS.filter((seat) => record.settings.players[seat].kind === 'human');
    this.roundIndex = signal(coachRound ?? 0);
    this.playing = signal(coachRound === undefined);
    const analysis = analyseRound(record, this.roundIndex.peek());
    this.analysis = signal(analysis);
    this.seek(coachRound === undefined ? 0 : (analysis.turn?.from.tick ?? 0));
    if (momentTick !== undefined) this.watchFrom(Math.max(0, momentTick - LEAD_IN_TICKS));
  }

  guide(seat: Seat): Guide | null {
    return this.showsKeys.peek() ? { kind: 'ghost', keys: this.keysToCome(seat) } : null;
  }

  keysToCome(seat: Seat): string {
    return this.playback.keysToCome(seat, KEYS_AHEAD);
  }

  keymap(menuOpen: boolean): Keymap {
    // A drop-down list that has the focus needs the arrows and Space for itself.
    if (menuOpen || document.activeElement?.matches('select')) return LEAVE_TO_MENUS;
    const earlier = { run: () => this.stepBack(), repeats: true };
    const later = { run: () => this.stepForward(), repeats: true };
    const togglePlay = (): void => this.togglePlay();
    return {
      commands: { pause: togglePlay, thinking: () => this.toggleKeys() },
      shortcuts: {
        ArrowLeft: earlier,
        Pad4: earlier,
        ArrowRight: later,
        Pad5: later,
        Space: { run: togglePlay },
      },
      captures: 'nothing',
    };
  }

  toggleKeys(): void {
    this.showsKeys.value = !this.showsKeys.peek();
  }

  togglePlay(): void {
    const playing = !this.playing.peek();
    this.staysInRound = false;
    if (playing && this.playback.ended && this.isLastRound) this.openRound(0);
    this.playing.value = playing;
  }

  openRound(index: number): void {
    batch(() => {
      this.roundIndex.value = index;
      this.analysis.value = analyseRound(this.record, index);
      this.seek(0);
    });
  }

  seek(tick: number): void {
    this.playback.seek(tick);
    this.stepped = [];
    this.tick.value = this.playback.round.tick;
    this.refresh();
  }

  /** Pauses, and moves to just after the next key of either seat. */
  stepForward(): void {
    this.playing.value = false;
    const { playback } = this;
    for (let pressed = false; !pressed && !playback.ended; ) {
      const events = playback.step();
      this.stepped.push(...events);
      pressed = events.some(({ type }) => type === 'key');
    }
    this.tick.value = playback.round.tick;
  }

  /** Pauses, and moves back by one key of either seat, to just after the key before it. */
  stepBack(): void {
    this.playing.value = false;
    const now = this.playback.round.tick;
    const earlier = this.playback.keys.map((keys) => keys.findLast(({ tick }) => tick + 1 < now)?.tick ?? -1);
    this.seek(Math.max(...earlier) + 1);
  }

  watchFrom(tick: number): void {
    this.seek(tick);
    this.staysInRound = true;
    this.playing.value = true;
  }

  protected get shown(): RoundWithKeys {
    return this.playback;
  }

  protected play(elapsedMs: number): RoundEvent[] {
    this.endedMs = this.playback.ended && this.playing.peek() ? this.endedMs + elapsedMs : 0;
    if (this.endedMs > 0 && (this.isLastRound || this.staysInRound)) this.playing.value = false;
    else if (this.endedMs > BETWEEN_ROUNDS_MS) this.openRound(this.roundIndex.peek() + 1);

    const events = this.stepped.splice(0);
    if (!this.playing.peek() || this.playback.ended) return events;
    this.clock.speed = this.speed.peek();
    events.push(...this.clock.advance(elapsedMs, () => this.playback.step()));
    this.tick.value = this.playback.round.tick;
    return events;
  }

  private get playback(): Playback {
    return this.analysis.peek().playback;
  }

  private get isLastRound(): boolean {
    return this.roundIndex.peek() === this.record.rounds.length - 1;
  }
}
