// A fresh analysis of a seat's clears. It reads a replay and never affects its playback.

import { longestChain } from '../ai/chains';
import type { GoalSize } from '../ai/plan';
import { solveShortest } from '../ai/shortest';
import { clamp } from '../common/range';
import type { MatchRecord } from '../match/record';
import { type Board, copyBoard } from '../rules/board';
import type { Seat } from '../rules/events';
import { afterChain } from '../rules/side';
import { Playback } from './playback';

/** A chain or five counts as missed if it was this near, or no further than the keys that were used. */
const NEAR_CHAIN_KEYS = 4;
const NEAR_FIVE_KEYS = 7;
const MAX_CHAIN_KEYS = 7;
const MAX_KEYS = 20;
const NODE_LIMIT = 50_000;

export interface Clear {
  /** When the board came to rest before this clear. Keys are counted, and alternatives start, from here. */
  from: number;
  tick: number;
  size: GoalSize;
  links: number;
  used: number;
}

export interface ReviewedClear extends Clear {
  /** The fewest keys to a match of this size, or null if the search gave up. */
  fewest: number | null;
  /** Each of these is keys from `from`, and is null where there was nothing better. */
  shorter: string | null;
  missedFive: string | null;
  missedChain: { keys: string; links: number } | null;
}

function findClears(playback: Playback, seat: Seat): (Clear & { board: Board })[] {
  const clears: (Clear & { board: Board })[] = [];
  const side = playback.round.sides[seat];
  let start = { from: 0, board: copyBoard(side.board), used: 0 };
  while (!playback.ended) {
    const { tick } = playback.round;
    if (side.clearing?.until === tick) start = { from: tick, board: afterChain(side, tick).board, used: 0 };
    for (const event of playback.step()) {
      if (event.seat !== seat) continue;
      if (event.type === 'key') start.used++;
      if (event.type !== 'match') continue;
      if (event.link === 1) clears.push({ ...start, tick, size: event.run.size as GoalSize, links: 1 });
      else clears[clears.length - 1].links = event.link;
    }
  }
  return clears;
}

export function reviewRound(record: MatchRecord, roundIndex: number, seat: Seat): ReviewedClear[] {
  return findClears(Playback.of(record, roundIndex), seat).map(({ board, ...clear }) => {
    const { size, used, links } = clear;
    const reach = Math.min(used, MAX_KEYS);
    const best = solveShortest('exact', board, size, reach, NODE_LIMIT);
    const five =
      size === 5 ? null : solveShortest('exact', board, 5, Math.max(NEAR_FIVE_KEYS, reach), NODE_LIMIT).keys;
    const chain = longestChain(board, clamp(used, { min: NEAR_CHAIN_KEYS, max: MAX_CHAIN_KEYS }));
    return {
      ...clear,
      // With no route as short, the player used a marble that landed on the way, and cannot be bettered.
      fewest: best.keys?.length ?? (best.gaveUp || used > reach ? null : used),
      shorter: best.keys !== null && best.keys.length < used ? best.keys : null,
      missedFive: five,
      missedChain: size < 5 && chain.links > links ? chain : null,
    };
  });
}
