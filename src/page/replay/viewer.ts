import { batch, type Signal, signal } from '@preact/signals';
import { TickClock } from '../../core/match/clock';
import type { MatchRecord } from '../../core/match/record';
import type { Playback } from '../../core/replay/playback';
import { type Survey, surveyRound } from '../../core/replay/survey';
import { type RoundEvent, SEATS, type Seat } from '../../core/rules/events';
import { Presentation } from '../arena/presentation';
import type { RoundWithKeys } from '../arena/readout';
import { commandFor } from '../input/bindings';
import type { ControlEvent } from '../input/controls';
import { bindings } from '../input/human-input';
import type { Guide } from '../scene/show';
import { toggleMute } from '../storage/preferences';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const BETWEEN_ROUNDS_MS = 1800;
const KEYS_AHEAD = 6;

/** A replay on the page. */
export class Viewer extends Presentation {
  readonly humans: readonly Seat[];
  readonly roundIndex = signal(0);
  readonly survey: Signal<Survey>;
  readonly tick = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);
  readonly showsKeys = signal(false);
  private readonly clock = new TickClock();
  /** Events of steps made between frames. */
  private stepped: RoundEvent[] = [];
  private endedMs = 0;
  /** A moment picked from the coach's list does not run on into the next round, which would replace the list. */
  private staysInRound = false;

  constructor(readonly record: MatchRecord) {
    super();
    this.humans = SEATS.filter((seat) => record.settings.players[seat].kind === 'human');
    this.survey = signal(surveyRound(record, 0));
    this.refresh();
  }

  guide(seat: Seat): Guide | null {
    return this.showsKeys.peek() ? { kind: 'ghost', keys: this.keysToCome(seat) } : null;
  }

  keysToCome(seat: Seat): string {
    return this.playback.keysToCome(seat, KEYS_AHEAD);
  }

  control({ code, type }: ControlEvent): boolean {
    if (type === 'up' || document.querySelector('dialog[open], select:focus')) return false;
    const command = type === 'down' ? commandFor(bindings.peek(), code) : undefined;
    if (code === 'ArrowLeft' || code === 'Pad4') this.stepBack();
    else if (code === 'ArrowRight' || code === 'Pad5') this.stepForward();
    else if (command === 'pause' || (code === 'Space' && type === 'down')) this.togglePlay();
    else if (command === 'thinking') this.toggleKeys();
    else if (command === 'mute') toggleMute();
    else return false;
    return true;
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
      this.survey.value = surveyRound(this.record, index);
      this.seek(0);
    });
  }

  seek(tick: number): void {
    this.playback.seek(tick);
    this.stepped = [];
    this.tick.value = this.playback.round.tick;
    this.refresh();
  }

  /** To just after the next key of either seat. */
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

  /** To just after the key before the last one shown. */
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

  /** Stands still where a round turned. */
  openAtTurn(index: number): void {
    this.playing.value = false;
    this.openRound(index);
    this.seek(this.survey.peek().turn?.from.tick ?? 0);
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
    return this.survey.peek().playback;
  }

  private get isLastRound(): boolean {
    return this.roundIndex.peek() === this.record.rounds.length - 1;
  }
}
