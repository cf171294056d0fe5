import type { Mark } from '../../core/coach/trace';
import type { Playhead } from '../../core/replay/playhead';
import type { RoundEvent, Seat } from '../../core/rules/events';
import { activeSeats, type Round } from '../../core/rules/round';

/** What to draw over a board: keys, starting from its cursor, and the overlay of a chain. */
export interface Guide {
  keys: string;
  kind: 'hint' | 'plan';
  /** Set for a finger or mouse. Those go straight to a column, so the cursor moves get no badges. */
  pointing?: boolean;
  /** The scene makes its images afresh for each new array, so a source must keep the array while it holds. */
  marks?: readonly Mark[];
  /** The marbles without a mark are faded, if any has one. */
  dims?: boolean;
}

/** The hint for a route: its first key, or for a pointer its keys up to the first slide or rotation. */
export function hintGuide(route: string, pointing: boolean): Guide {
  return { kind: 'hint', pointing, keys: (pointing ? /^[LR]*./ : /^./).exec(route)?.[0] ?? '' };
}

/** A round that moves on from frame to frame. */
export interface RoundSource {
  /** The round to draw. When this becomes a different object, the scene jumps to it with no animation. */
  readonly round: Round;
  /** The countdown: 3, 2 or 1 before a round, and otherwise 0 or left out. */
  readonly count?: number;
  /** Advances by one frame, and returns the events that happened in `round`. */
  advance(elapsedMs: number): readonly RoundEvent[];
  guide(seat: Seat): Guide | null;
}

export interface ShownBoard {
  source: RoundSource;
  seat: Seat;
  /** A quiet board is pale, and has no effects and no queue. */
  quiet?: boolean;
}

/** What the scene draws, such as a match in play, a replay or an exercise. */
export interface SceneSource extends RoundSource {
  /** The boards to draw, one for each slot. They may come from other rounds too. By default they are this round's own. */
  readonly boards?: readonly ShownBoard[];
  fail(error: unknown): void;
}

export const ownBoards = (source: RoundSource): ShownBoard[] =>
  activeSeats(source.round.goal).map((seat) => ({ source, seat }));

/** Shows a playhead that something else moves. */
export const sourceOf = (playhead: Playhead): RoundSource => ({
  get round() {
    return playhead.round;
  },
  advance: () => playhead.takeEvents(),
  guide: () => null,
});
