// Hints come in stages, so that a player can take no more help than they need.

import { type Mark, markChain, traceChain } from '../coach/trace';
import { type Board, boardAfter, COLUMNS, type Key, movesCursor, pitchLine, walkTo } from '../rules/board';
import type { Position } from '../rules/chain';
import type { Colour } from '../rules/marble';
import { formatBoard } from '../rules/notation';
import { placed } from '../rules/pieces';
import { findRun } from '../rules/run';
import { countsAs } from '../rules/specials';
import { type Exercise, keyLimitOf } from './exercise';
import { keysCharged } from './task';

export const HINT_STAGES = ['off', 'colour', 'marbles', 'key'] as const;
export type HintStage = (typeof HINT_STAGES)[number];

export const stageAfter = (stage: HintStage): HintStage =>
  HINT_STAGES[(HINT_STAGES.indexOf(stage) + 1) % HINT_STAGES.length];

export interface Hint {
  /** The colour of the first run. */
  colour: Colour;
  /** How many links are marked. */
  links: number;
  marks: Mark[];
}

const marksOfColour = (board: Board, colour: Colour): Mark[] =>
  placed(board).flatMap(({ piece, ...place }) =>
    countsAs(piece, colour) ? { ...place, link: null, falls: false } : [],
  );

/** What a stage shows of the run that `route` makes from `start`, on the board that the keys `pressed` have left. */
export function hintAt(stage: HintStage, start: Position, route: string, pressed = ''): Hint | null {
  const links = stage === 'off' ? [] : traceChain(start, route);
  if (links.length === 0) return null;
  const { colour } = links[0].run;
  return stage === 'colour'
    ? { colour, links: 0, marks: marksOfColour(boardAfter(start.board, pressed), colour) }
    : { colour, links: links.length, marks: markChain(start.board, links, pressed) };
}

/** A slide or a rotation. */
interface Move {
  key: Key;
  /** Null for a rotation, which works wherever the cursor is. */
  column: number | null;
}

const MOVES: Move[] = [
  { key: 'T', column: null },
  ...Array.from({ length: COLUMNS }, (_, column): Move[] => [
    { key: 'U', column },
    { key: 'D', column },
  ]).flat(),
];

/** The ways to get back to a solution: no move at all, any one move, or any two. */
const DETOURS: Move[][] = [
  [],
  ...MOVES.map((move) => [move]),
  ...MOVES.flatMap((first) => MOVES.map((second) => [first, second])),
];

function movesIn(board: Board, keys: string): Move[] {
  return (Array.from(keys) as Key[]).flatMap((key, index) => {
    const column = key === 'T' ? null : boardAfter(board, keys.slice(0, index)).cursor;
    return movesCursor(key) ? [] : { key, column };
  });
}

function keysFor(moves: readonly Move[], from: number): string {
  let cursor = from;
  return moves
    .map(({ key, column }) => {
      const walk = walkTo(column ?? cursor, cursor);
      cursor = column ?? cursor;
      return [...walk, key].join('');
    })
    .join('');
}

const makesRunEarly = (board: Board, keys: string): boolean =>
  Array.from(keys).some((_, index) => findRun(pitchLine(boardAfter(board, keys.slice(0, index)))) !== null);

/**
 * The keys that finish the exercise's solution after the keys `pressed`, which may have strayed a little from it or taken
 * its moves in another order. It is null if the player must undo first, because they are too far off or would use too
 * many keys.
 */
export function keysToFinish(exercise: Exercise, pressed: string): string | null {
  const { position, solution } = exercise;
  const start = position.board;
  const board = boardAfter(start, pressed);
  const moves = movesIn(start, solution);
  const layoutOf = (each: Board): string => formatBoard({ ...each, cursor: 0 });
  const stops = [...moves, null].map((_, done) =>
    layoutOf(boardAfter(start, keysFor(moves.slice(0, done), start.cursor))),
  );
  const [shortest] = DETOURS.flatMap((detour) => {
    const done = stops.lastIndexOf(layoutOf(boardAfter(board, keysFor(detour, board.cursor))));
    return done < 0 ? [] : keysFor([...detour, ...moves.slice(done)], board.cursor);
  })
    .filter((keys) => !makesRunEarly(board, keys))
    .sort((a, b) => a.length - b.length);
  if (shortest === undefined) return null;
  const most = keyLimitOf(exercise) ?? Number.POSITIVE_INFINITY;
  return keysCharged(start, pressed + shortest).length <= most ? shortest : null;
}
