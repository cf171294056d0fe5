import type { RoundEvent, Seat } from '../../core/rules/events';
import type { Round } from '../../core/rules/round';

/** Keys to draw on a board, starting from its cursor. */
export interface Guide {
  keys: string;
  kind: 'hint' | 'ghost';
  /** A finger or mouse goes straight to a column, so cursor moves are followed but not drawn. */
  pointing?: boolean;
}

/** The next thing to do on a route: one key, or for a pointer the first slide or rotation. */
export function hintGuide(route: string, pointing: boolean): Guide {
  return { kind: 'hint', pointing, keys: (pointing ? /^[LR]*./ : /^./).exec(route)?.[0] ?? '' };
}

/** What the scene presents: a match in play, a replay or the tutorial. */
export interface SceneSource {
  /** A different object means a jump, which is drawn at once and not animated. */
  readonly round: Round;
  /** 3, 2 or 1 before a round; otherwise 0, or left out. */
  readonly count?: number;
  /** Moves on by a frame, and returns what happened to `round`. */
  advance(elapsedMs: number): readonly RoundEvent[];
  guide(seat: Seat): Guide | null;
  fail(error: unknown): void;
}
