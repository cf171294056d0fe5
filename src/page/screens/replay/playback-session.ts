import { batch, computed, signal } from '@preact/signals';
import { clamp } from '../../../core/common/range';
import { TickClock } from '../../../core/match/clock';
import type { MatchRecord } from '../../../core/match/record';
import { analyseRound } from '../../../core/replay/analysis';
import type { Moment } from '../../../core/replay/moment';
import { Playhead } from '../../../core/replay/playhead';
import type { RoundEvent } from '../../../core/rules/events';
import { type Keymap, LEAVE_TO_MENUS } from '../../platform/input/command-router';
import type { RoundWithKeys } from '../../ui/arena/readout';
import { Session } from '../../ui/arena/session';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const BETWEEN_ROUNDS_MS = 1800;

/**
 * Plays replays on one timeline, round for round, with seeking, stepping key by key and a choice of speed. The first
 * replay is the session's own round, and the only one that makes sounds.
 */
export abstract class PlaybackSession extends Session {
  readonly input = null;
  readonly playheads: readonly Playhead[];
  readonly roundCount: number;
  readonly roundIndex = signal(0);
  /** The analysis of each replay's current round, or null for a replay that did not get that far. */
  readonly analyses = computed(() =>
    this.playheads.map(({ record }) =>
      this.roundIndex.value < record.rounds.length ? analyseRound(record, this.roundIndex.value) : null,
    ),
  );
  readonly tick = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);
  private readonly clock = new TickClock();
  private endedMs = 0;
  /** Set while watching a moment from the coach's list. Playing on into the next round would replace that list. */
  private staysInRound = false;

  constructor(records: readonly MatchRecord[]) {
    super();
    this.playheads = records.map((record) => new Playhead(record));
    this.roundCount = Math.max(...records.map(({ rounds }) => rounds.length));
    this.refresh();
  }

  /** The ticks in the current round of the replay in which it lasts longest. */
  get length(): number {
    return Math.max(
      ...this.playheads.map(({ record }) => record.rounds.at(this.roundIndex.value)?.ticks ?? 0),
    );
  }

  get moment(): Moment {
    return { roundIndex: this.roundIndex.value, tick: this.tick.value };
  }

  keymap(menuOpen: boolean): Keymap {
    // A drop-down list that has the focus needs the arrows and Space for itself.
    if (menuOpen || document.activeElement?.matches('select')) return LEAVE_TO_MENUS;
    const earlier = { run: () => this.stepBack(), repeats: true };
    const later = { run: () => this.stepForward(), repeats: true };
    return {
      commands: { pause: () => this.togglePlay() },
      shortcuts: {
        ArrowLeft: earlier,
        Pad4: earlier,
        ArrowRight: later,
        Pad5: later,
        Space: { run: () => this.togglePlay() },
      },
      captures: 'nothing',
    };
  }

  togglePlay(): void {
    const playing = !this.playing.peek();
    this.staysInRound = false;
    if (playing && this.isAtEnd && this.isLastRound) this.openRound(0);
    this.playing.value = playing;
  }

  openRound(index: number, tick = 0): void {
    batch(() => {
      this.roundIndex.value = index;
      this.seek(tick);
    });
  }

  seek(tick: number): void {
    const target = clamp(Math.floor(tick), { min: 0, max: this.length });
    // The playheads move first, because whatever watches the tick reads them as soon as it changes.
    for (const [index, playhead] of this.playheads.entries())
      playhead.seek(
        { roundIndex: this.roundIndex.peek(), tick: target },
        this.analyses.peek()[index]?.playback,
      );
    this.tick.value = target;
    this.refresh();
  }

  /** Pauses, and moves to just after the next key of any seat. */
  stepForward(): void {
    this.playing.value = false;
    const now = this.tick.peek();
    const next = this.keyTicks().reduce(
      (first, tick) => (tick >= now ? Math.min(first, tick + 1) : first),
      this.length,
    );
    this.playTo(next);
  }

  /** Pauses, and moves back by one key of any seat, to just after the key before it. */
  stepBack(): void {
    this.playing.value = false;
    const now = this.tick.peek();
    this.seek(this.keyTicks().reduce((last, tick) => (tick + 1 < now ? Math.max(last, tick + 1) : last), 0));
  }

  watchFrom(tick: number): void {
    this.seek(tick);
    this.staysInRound = true;
    this.playing.value = true;
  }

  protected get shown(): RoundWithKeys {
    return this.playheads[0].playback;
  }

  protected play(elapsedMs: number): RoundEvent[] {
    this.endedMs = this.isAtEnd && this.playing.peek() ? this.endedMs + elapsedMs : 0;
    if (this.endedMs > 0 && (this.isLastRound || this.staysInRound)) this.playing.value = false;
    else if (this.endedMs > BETWEEN_ROUNDS_MS) this.openRound(this.roundIndex.peek() + 1);

    if (this.playing.peek() && !this.isAtEnd) {
      let tick = this.tick.peek();
      this.clock.speed = this.speed.peek();
      this.clock.advance(elapsedMs, () => {
        tick++;
        return [];
      });
      this.playTo(Math.min(tick, this.length));
    }
    return this.playheads[0].takeEvents();
  }

  private playTo(tick: number): void {
    for (const playhead of this.playheads) playhead.playTo({ roundIndex: this.roundIndex.peek(), tick });
    this.tick.value = tick;
  }

  private keyTicks(): number[] {
    return this.playheads.flatMap(({ hasRound, playback }) =>
      hasRound ? playback.keys.flat().map(({ tick }) => tick) : [],
    );
  }

  private get isAtEnd(): boolean {
    return this.tick.peek() >= this.length;
  }

  private get isLastRound(): boolean {
    return this.roundIndex.peek() === this.roundCount - 1;
  }
}
