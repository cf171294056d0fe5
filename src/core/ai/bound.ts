// The heuristic of the `exact` planner: a lower bound on the number of keys to a run. It bounds the slides ("fetching")
// and the other keys ("steering") separately, so the two parts can be added. docs/ai.md has the proof.
import { COLUMNS, REACH } from '../rules/board';
import { MIN_RUN } from '../rules/run';
import {
  BELOW,
  COLOUR_CODES,
  colourMask,
  countBits,
  cursorOf,
  lineOf,
  longestRun,
  type PackedBoard,
} from './packed-board';
import type { GoalSize } from './plan';

/** A number of keys that is above every depth cap. */
const UNREACHABLE = 99;
const LINE_MASKS = 1 << COLUMNS;
const STACK_MASKS = 1 << REACH;
const MIDDLE = 2;

/**
 * Builds a table of the fewest L, R and T keys that reach the goal, if slides are free and can put any marble on the
 * line. It is indexed by which cells of the line hold the colour, and by the cursor. A smaller run is a dead end.
 */
function buildSteering(goal: GoalSize): Uint8Array {
  const keys = new Uint8Array(LINE_MASKS * COLUMNS).fill(UNREACHABLE);
  const at = (mask: number, cursor: number): number =>
    cursor < 0 || cursor >= COLUMNS ? UNREACHABLE : keys[mask * COLUMNS + cursor];
  for (let changed = true; changed; ) {
    changed = false;
    keys.forEach((known, index) => {
      const mask = Math.floor(index / COLUMNS);
      const cursor = index % COLUMNS;
      const run = longestRun(mask);
      if (run >= MIN_RUN && run < goal) return;
      const rotated = ((mask << 1) | (mask >> (COLUMNS - 1))) % LINE_MASKS;
      const steered = 1 + Math.min(at(mask, cursor - 1), at(mask, cursor + 1), at(rotated, cursor));
      const best = run >= goal ? 0 : Math.min(steered, at(mask ^ (1 << cursor), cursor));
      if (best >= known) return;
      keys[index] = best;
      changed = true;
    });
  }
  return keys;
}

/** Entry k is the distance from the line of a stack's kth marble of a colour. Entry 0 is 0, for fetching none. */
function depths(mask: number): number[] {
  const found = [0];
  for (let row = 0; row < REACH; row++) if (mask & (1 << row)) found.push(row + 1);
  return found;
}

const FETCH_STRIDE = COLUMNS + 1;

/**
 * Builds a table of the fewest slides that bring k different marbles of a colour to the line in one column. It is
 * indexed by where the colour lies above and below the line, and by k. Fetching from both ends means going back over
 * the shorter distance.
 */
function buildFetching(): Uint8Array {
  const slides = new Uint8Array(STACK_MASKS * STACK_MASKS * FETCH_STRIDE).fill(UNREACHABLE);
  const stacks = Array.from({ length: STACK_MASKS }, (_, mask) => depths(mask));
  for (let pair = 0; pair < STACK_MASKS * STACK_MASKS; pair++) {
    const above = stacks[pair >> REACH];
    const below = stacks[pair % STACK_MASKS];
    for (let fromAbove = 0; fromAbove < above.length; fromAbove++) {
      for (let fromBelow = 0; fromBelow < below.length && fromAbove + fromBelow < FETCH_STRIDE; fromBelow++) {
        const index = pair * FETCH_STRIDE + fromAbove + fromBelow;
        const cost = above[fromAbove] + below[fromBelow] + Math.min(above[fromAbove], below[fromBelow]);
        slides[index] = Math.min(slides[index], cost);
      }
    }
  }
  return slides;
}

const steeringByGoal = new Map<GoalSize, Uint8Array>();
let fetching: Uint8Array | undefined;

/** Returns a function that never overestimates the number of keys from a board to a run of the goal's size. */
export function createBound(goal: GoalSize): (board: PackedBoard) => number {
  const steering = steeringByGoal.get(goal) ?? buildSteering(goal);
  steeringByGoal.set(goal, steering);
  fetching ??= buildFetching();
  const slides = fetching;
  const cheapest = new Int32Array(FETCH_STRIDE);

  /** The fewest slides that fetch `missing` marbles of a colour, shared among the columns in the cheapest way. */
  function fewestSlides(board: PackedBoard, code: number, missing: number): number {
    cheapest[0] = 0;
    for (let count = 1; count <= missing; count++) cheapest[count] = UNREACHABLE;
    for (let column = 0; column < COLUMNS; column++) {
      const pair = (colourMask(board[column], code) << REACH) | colourMask(board[BELOW + column], code);
      const row = pair * FETCH_STRIDE;
      // A five always ends with a slide in the middle column. If that column supplies none of the missing marbles, it
      // still has to park a marble and bring it back, or to fetch its own nearest one.
      const idle = goal === 5 && column === MIDDLE ? Math.min(2, slides[row + 1]) : 0;
      for (let total = missing; total >= 0; total--) {
        let best = cheapest[total] + idle;
        for (let here = 1; here <= total; here++)
          best = Math.min(best, cheapest[total - here] + slides[row + here]);
        cheapest[total] = best;
      }
    }
    return cheapest[missing];
  }

  return (board) => {
    let least = UNREACHABLE;
    for (const code of COLOUR_CODES) {
      const mask = colourMask(lineOf(board), code);
      if (longestRun(mask) >= goal) return 0;
      const steer = steering[mask * COLUMNS + cursorOf(board)];
      const missing = Math.max(0, goal - countBits(mask));
      if (steer + missing < least) least = Math.min(least, steer + fewestSlides(board, code, missing));
    }
    return least;
  };
}
