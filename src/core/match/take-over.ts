// Finds where a seat changed hands, so that nobody is credited or blamed for the keys of the player before them.

import type { Moment } from '../replay/moment';
import type { Clear, RoundClears } from './clears';
import { type MatchRecord, seatOf, withPlayer } from './record';

/** The moments at which another player took a seat, in order. A bot's change of pace is not one of them. */
function takeOversIn({ settings, rounds }: MatchRecord): Moment[] {
  let { players } = settings;
  return rounds.flatMap(({ changes }, roundIndex) =>
    changes.flatMap(({ tick, seat, player }) => {
      const before = players[seatOf(seat)];
      players = withPlayer(players, seatOf(seat), player);
      // The opponent that adapts to a player may become another bot between rounds, and is still the same opponent.
      const isAdapting = tick === 0 && before.kind === 'bot' && player.kind === 'bot';
      const isSame = before.kind === player.kind && before.name === player.name;
      return isSame || isAdapting ? [] : [{ roundIndex, tick }];
    }),
  );
}

/** The tick from which a round was played by those who finished it. */
export const takeOverTick = (record: MatchRecord, roundIndex: number): number =>
  takeOversIn(record).findLast((moment) => moment.roundIndex === roundIndex)?.tick ?? 0;

/** The clears as if the round had begun at this tick. */
export function clearsSince([first, second]: RoundClears, from: number): RoundClears {
  const cut = (clears: readonly Clear[]): Clear[] =>
    clears
      .filter(({ links }) => links.length === 0 || links[0].tick >= from)
      .map((clear) => ({
        ...clear,
        startTick: Math.max(from, clear.startTick),
        freeTick: Math.max(from, clear.freeTick),
        presses: clear.presses.filter(({ tick }) => tick >= from),
      }));
  return [cut(first), cut(second)];
}

/** The tick from which a round belongs to those who finished the match. For a round that is not theirs, it is the end. */
export function firstOwnTick(record: MatchRecord, roundIndex: number): number {
  const last = takeOversIn(record).at(-1) ?? { roundIndex: 0, tick: 0 };
  if (roundIndex === last.roundIndex) return last.tick;
  return roundIndex < last.roundIndex ? record.rounds[roundIndex].ticks : 0;
}
