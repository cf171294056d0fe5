import { signal } from '@preact/signals';
import { messageOf } from '../../../core/common/input-error';
import type { Board } from '../../../core/rules/board';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import type { Round } from '../../../core/rules/round';
import { playEvents } from '../../platform/audio/sounds';
import type { Controllable, Keymap } from '../../platform/input/command-router';
import type { HumanInput } from '../../platform/input/human-input';
import { vibrate } from '../../platform/vibration';
import { type Guide, ownBoards, type SceneSource, type ShownBoard } from '../../scene/scene-source';
import { type Readout, type RoundWithKeys, readRound, secondsOf } from './readout';

/**
 * Whatever puts boards on a screen: a match, a replay or an exercise. It feeds the scene, the panels and the
 * speakers, and tells the command router what its keys do.
 */
export abstract class Session implements SceneSource, Controllable {
  readonly readout = signal<Readout>({ seconds: 0, result: null, seats: [] });
  /** Why the session cannot go on, or null if nothing has failed. */
  readonly failure = signal<string | null>(null);
  /** The seats that people at this screen play. Their sounds are at full volume. */
  abstract readonly humans: readonly Seat[];

  abstract readonly input: HumanInput | null;

  abstract guide(seat: Seat): Guide | null;
  abstract keymap(menuOpen: boolean): Keymap;
  /** The round to draw, with its keys. It is either a live round or a playback. */
  protected abstract get shown(): RoundWithKeys;
  protected abstract play(elapsedMs: number): RoundEvent[];

  get round(): Round {
    return this.shown.round;
  }

  /** The boards to draw: first the large ones, from left to right, and then any quiet ones. */
  get boards(): readonly ShownBoard[] {
    return ownBoards(this);
  }

  /** The board of the ghost that is being raced, or null if there is none. */
  get ghostBoard(): Board | null {
    return null;
  }

  /** The round as far as both seats' keys are known. Online, the player's own board is shown ahead of this. */
  get confirmed(): Round {
    return this.round;
  }

  advance(elapsedMs: number): readonly RoundEvent[] {
    if (this.failure.peek() !== null) return [];
    this.input?.repeatHeld(elapsedMs);
    const events = this.play(elapsedMs);
    this.input?.played(events);
    playEvents(events, this.humans);
    if (this.input !== null) vibrate(events, this.humans);
    const last = this.readout.peek();
    const { round } = this;
    const dripped = round.sides.some(({ seat, incoming }) => incoming.length !== last.seats[seat].incoming);
    if (events.length > 0 || dripped || last.seconds !== secondsOf(round) || last.result !== round.result) {
      this.refresh();
    }
    return events;
  }

  /** The window lost the focus or a gamepad was unplugged, so no control is held any more. */
  interrupted(): void {
    this.input?.releaseAll();
  }

  fail(error: unknown): void {
    this.failure.value = messageOf(error);
  }

  protected refresh(): void {
    this.readout.value = readRound(this.shown);
  }
}
