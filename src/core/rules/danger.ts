import { clamp } from '../common/range';
import { CELLS, countMarbles } from './board';
import type { Side } from './side';

/** Up to this many marbles, held and incoming, a side is in no danger. */
const CALM_LOAD = 40;
export const WARNING_DANGER = 0.6;

/** A side's marbles, held and incoming. */
export const loadOf = (side: Side): number => countMarbles(side.board) + side.incoming.length;

/** How many more marbles fit on a board that has this load. */
export const roomAt = (load: number): number => Math.max(0, CELLS - load);

/** How close a side is to losing: from 0 with space to spare, to 1 when its incoming marbles would fill the board. */
export const dangerOf = (side: Side): number =>
  clamp((loadOf(side) - CALM_LOAD) / (CELLS - CALM_LOAD), { min: 0, max: 1 });
