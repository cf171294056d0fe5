// Finds a move that would have won the round, and proves it by playing the round again with that move.

import { longestChain } from '../ai/chains';
import { solveShortest } from '../ai/shortest';
import type { BotView } from '../ai/view';
import { recordedKeys } from '../match/key-source';
import type { Playback } from '../replay/playback';
import { runAttack } from '../rules/attack';
import type { Key } from '../rules/board';
import { otherSeat, type Seat } from '../rules/events';
import { copyRound, stepRound } from '../rules/round';
import { INCOMING_TICKS, LANDING_GAP_TICKS, msToTicks, TICKS_PER_SECOND } from '../rules/timing';
import { endTickOf, type Lesson, lessonFrom, roomOpposite } from './advice';
import type { Decision } from './decisions';

/** A five is looked for within this many keys, and a chain within CHAIN_KEYS. */
const FIVE_KEYS = 10;
const FIVE_NODE_LIMIT = 20_000;
const CHAIN_KEYS = 5;
/** A chain within CHAIN_KEYS seldom sends more than this, so none is looked for while the other board has more room. */
const CHAIN_REACH = 30;
/** The round's winner is told of a knock-out only if it would have ended the round this much sooner. */
const WORTH_SAVING_TICKS = 10 * TICKS_PER_SECOND;

function attacksFrom(view: BotView): string[] {
  const room = roomOpposite(view);
  const five =
    runAttack(view.ruleset, 5, view.counter.value) > room
      ? solveShortest('exact', view.board, 5, FIVE_KEYS, FIVE_NODE_LIMIT).keys
      : null;
  const chain = room < CHAIN_REACH ? longestChain(view.board, CHAIN_KEYS).keys : null;
  return [five, chain].filter((keys) => keys !== null);
}

/** The missed knock-outs of one seat in a recorded round between two players. */
export class KnockOuts {
  /** `playback` is moved about, and `hasWon` says that the seat won the round as it was played. */
  constructor(
    private readonly playback: Playback,
    private readonly seat: Seat,
    private readonly hasWon: boolean,
  ) {}

  /** The missed knock-out with the fewest keys, or null. `advice` is tried too, beside the attacks that are found here. */
  easiest(decisions: readonly Decision[], advice: readonly Lesson[]): Lesson | null {
    const attacks = decisions.flatMap((decision) =>
      attacksFrom(decision.view).flatMap((keys) => lessonFrom(decision, keys) ?? []),
    );
    const found = [...attacks, ...advice]
      .filter(({ view, made, outcome }) => outcome.sent > Math.max(roomOpposite(view), made?.sent ?? 0))
      .sort((a, b) => a.better.length - b.better.length || b.outcome.sent - a.outcome.sent)
      .find((lesson) => lesson.reason === 'more' && this.wins(lesson));
    return found === undefined ? null : { ...found, reason: 'knock-out' };
  }

  /**
   * The seat presses the advice at its own mean pace and then nothing more, while the other seat presses its recorded
   * keys. The win must come while those last, and while the attack is still landing. The attack must also outnumber all
   * that the other seat really cleared by then, because on a fuller board its recorded keys may no longer work.
   */
  private wins(lesson: Lesson): boolean {
    const { view, better, outcome } = lesson;
    const { playback, seat } = this;
    const pace = msToTicks(view.stepMs);
    const advised = Array.from(better, (key, index) => ({ key: key as Key, tick: view.tick + index * pace }));
    const [own, other] = [advised, playback.keys[otherSeat(seat)]].map(recordedKeys);
    const toLand = view.opponent.incoming + outcome.sent;
    const landedTick = endTickOf(lesson) + INCOMING_TICKS + toLand * LANDING_GAP_TICKS;
    const lastTick = Math.min(landedTick, playback.ticks - (this.hasWon ? WORTH_SAVING_TICKS : 0));
    playback.seek(view.tick);
    const round = copyRound(playback.round);
    while (round.result === null && round.tick < lastTick)
      stepRound(round, (side, tick) => (side.seat === seat ? own : other).keyFor(side, tick));
    if (round.result?.winner !== seat) return false;
    playback.seek(round.tick);
    const cleared = playback.round.sides[otherSeat(seat)].cleared - view.opponent.cleared;
    return outcome.sent > roomOpposite(view) + cleared;
  }
}
