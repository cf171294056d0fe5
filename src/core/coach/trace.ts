// Follows each marble through a chain, so that the chain can be named and drawn before it is set off.

import { addMarble, type Board, boardAfter, pitchLine, removeMarble } from '../rules/board';
import { type Position, removeRun, resolveChain, type ScoredLink } from '../rules/chain';
import { UNDEALT } from '../rules/marble';
import { type Piece, type Place, piecesOf, placed } from '../rules/pieces';
import { findRun } from '../rules/run';
import type { Side } from '../rules/side';
import { type Shape, shapeOf } from './shapes';

export interface TracedLink extends ScoredLink {
  /** The ids of its marbles, from left to right. See `piecesOf`. */
  ids: number[];
  /** The rows in which they lay before the link ahead of it cleared. The first link has none, and so no shape. */
  rows: number[];
  shape: Shape | null;
}

/** A marble to point out on a board. */
export interface Mark extends Place {
  /** The link that the marble belongs to, or null if only its colour matters. */
  link: number | null;
  /** The chain is ready to go, and will carry the marble to the line. */
  falls: boolean;
}

/** A refill is never part of a traced link, so it needs no id of its own. */
const REFILL: Piece = { id: -1, marble: UNDEALT };

const placesOf = (pieces: Board<Piece>): Map<number, Place> =>
  new Map(placed(pieces).map(({ piece, ...place }) => [piece.id, place]));

/** The links that are sure to follow these keys, whatever is dealt. There are none if the keys leave no run on the line. */
export function traceChain({ board: start, counter, ruleset }: Position, keys: string): TracedLink[] {
  const board = boardAfter(start, keys);
  const pieces = boardAfter(piecesOf(start), keys);
  let placesBefore: Map<number, Place> | null = null;
  return resolveChain({ board, counter, ruleset }).sureLinks.map((link) => {
    const inRun = pitchLine(pieces)
      .slice(link.run.start, link.run.start + link.run.size)
      .map(({ id }) => id);
    const before = placesBefore;
    const rows = before === null ? [] : inRun.map((id) => (before.get(id) as Place).row);
    placesBefore = placesOf(pieces);
    const { cells, refills } = removeRun(board, link.run, () => UNDEALT);
    for (const { column, index } of cells) removeMarble(pieces.columns[column], index);
    for (const { column } of refills) addMarble(pieces.columns[column], REFILL);
    return { ...link, ids: inRun, rows, shape: shapeOf(rows) };
  });
}

/**
 * Marks the marbles of a chain that was traced from `start`, wherever the keys `pressed` have moved them. The first of
 * the links is given the number `firstLink`.
 */
export function markChain(start: Board, links: readonly TracedLink[], pressed = '', firstLink = 1): Mark[] {
  const places = placesOf(boardAfter(piecesOf(start), pressed));
  const isReady = findRun(pitchLine(boardAfter(start, pressed))) !== null;
  return links.flatMap(({ ids }, index) =>
    ids.map((id) => {
      const place = places.get(id) as Place;
      return { ...place, link: firstLink + index, falls: isReady && place.row !== 0 };
    }),
  );
}

/** Marks what is left of the chain that is running on a side, up to the link `lastLink`. */
export function markRunningChain(side: Side, lastLink: number): Mark[] {
  if (side.clearing === null) return [];
  const { link } = side.clearing;
  return markChain(side.board, traceChain(side, '').slice(0, Math.max(0, lastLink - link + 1)), '', link);
}
