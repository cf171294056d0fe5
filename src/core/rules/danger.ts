import { clamp } from '../common/range';
import { CELLS, countMarbles } from './board';
import type { Side } from './side';

const CALM_LOAD = 40;
export const WARNING_DANGER = 0.6;

/** A side's marbles, held and incoming. */
export const loadOf = (side: Side): number => countMarbles(side.board) + side.incoming.length;

/** From 0, with room to spare, to 1, where what is queued would fill the board. */
export const dangerOf = (side: Side): number =>
  clamp((loadOf(side) - CALM_LOAD) / (CELLS - CALM_LOAD), { min: 0, max: 1 });
