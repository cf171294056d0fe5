// Finds the chain that the paused viewer numbers on a board.

import { type Mark, markChain, traceChain } from '../coach/trace';
import type { Clear } from '../match/clears';
import type { Side } from '../rules/side';

/**
 * The marks of the chain that is running on a side at this tick, or else of the side's next clear if that is a chain.
 * `clears` are the side's recorded ones. A link is marked only if the marbles now on the board go on to make it.
 */
export function markChainAhead(side: Side, tick: number, clears: readonly Clear[]): Mark[] {
  const made = clears.filter(({ links }) => links.length > 0);
  const clear =
    side.clearing === null
      ? made.find(({ links }) => links[0].tick >= tick)
      : made.findLast(({ links }) => links[0].tick < tick);
  if (clear === undefined) return [];
  const firstLink = side.clearing?.link ?? 1;
  const keys = clear.presses.flatMap((press) => (press.tick >= tick ? press.key : [])).join('');
  const traced = traceChain(side, keys);
  const differsAt = traced.findIndex(
    ({ run }, index) => JSON.stringify(run) !== JSON.stringify(clear.links.at(firstLink - 1 + index)?.run),
  );
  const links = differsAt < 0 ? traced : traced.slice(0, differsAt);
  return firstLink + links.length > 2 ? markChain(side.board, links, '', firstLink) : [];
}
