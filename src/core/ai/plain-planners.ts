// The planners that need no trained weights, so that the page can load them without `master`'s.

import { type Board, KEYS } from '../rules/board';
import { createBound } from './bound';
import type { Formula } from './heuristic/language';
import { packBoard, pressPacked } from './packed-board';
import { solvePaper } from './paper';
import type { PlannerName } from './roster';
import { solveShortest } from './shortest';
import type { BotView, Plan, Planner } from './view';

const EXACT_NODE_LIMIT = 50_000;

export const PLAIN_PLANNERS: Record<Exclude<PlannerName, 'master'>, Planner> = {
  idle: () => ({ keys: '', expanded: 0 }),
  paper({ board }, depth, heuristic) {
    const { keys, expanded, target, steps, fault } = solvePaper(board, depth, heuristic);
    return { keys, expanded, steps, target: target ?? undefined, fault };
  },
  exact: ({ board }, depth) => solveShortest('exact', board, 3, depth, EXACT_NODE_LIMIT),
};

/**
 * Picks one key for a bot that found no plan within its depth cap: a key after which a run looks nearest. It looks no
 * further ahead, so that a low cap stays a handicap. The tick breaks ties, so that the bot does not go in circles.
 */
export function fallbackKey(board: Board, tick: number): string {
  const bound = createBound(3);
  const options = KEYS.flatMap((key) => {
    const next = packBoard(board);
    return pressPacked(next, key) ? [{ key, distance: bound(next) }] : [];
  });
  const nearest = Math.min(...options.map(({ distance }) => distance));
  const chance = Math.imul(tick + 1, 0x9e3779b1) >>> 16;
  // One time in five any key will do, because the nearest-looking keys can form a loop.
  const choices = chance % 5 === 0 ? options : options.filter(({ distance }) => distance === nearest);
  return choices[(chance >> 4) % choices.length].key;
}

/** Asks a planner for its next keys. If it finds none, the plan is a single key towards a run. */
export function planWith(planner: Planner, view: BotView, depth: number, heuristic?: Formula): Plan {
  const found = planner(view, depth, heuristic);
  return { ...found, keys: found.keys ?? fallbackKey(view.board, view.tick) };
}
