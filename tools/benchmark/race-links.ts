// Measures the race links of whole Quick matches, as people would send them.

import { median } from '../../src/core/common/median';
import { thinkBuiltIn } from '../../src/core/match/duel';
import { localKeySources } from '../../src/core/match/local-key-sources';
import { type Bot, createSettings, HUMAN } from '../../src/core/match/settings';
import { startMatch } from '../../src/core/match/start';
import { formatShared } from '../../src/core/race/shared';
import { rate, ratingUnder } from '../../src/core/rating/estimator';
import { evenOpponent } from '../../src/core/rating/opponent';
import { type RatedRound, rateRound } from '../../src/core/rating/rated-round';
import { createStream } from '../../src/core/rules/random';
import { drawStandIns, type StandIn, StandInSeat } from '../simulation/stand-in';
import type { Figure } from './figure';

const PAGE_URL = 'https://someone.github.io/lose-your-marble/';
const MATCHES_EACH = 4;
const CHAT_LIMIT = 2000;

/** The lengths of the links to a stand-in's first matches of Play, in which the opponent adapts after every round. */
function linkLengths(standIn: StandIn, index: number): number[] {
  const history: RatedRound[] = [];
  const opponent = (): Bot => {
    const rating = rate(history);
    return evenOpponent(rating && ratingUnder(rating, 'quick'));
  };
  return Array.from({ length: MATCHES_EACH }, (_, number) => {
    const seed = `smoky-sparkler-${index}${number}`;
    const settings = createSettings(seed, [HUMAN, opponent()], { ruleset: 'quick' });
    const hands = createStream('hands', seed);
    const match = startMatch({ kind: 'fresh', settings }, (player, place) =>
      player.kind === 'human'
        ? new StandInSeat(standIn, place, hands)
        : localKeySources(thinkBuiltIn)(player, place),
    );
    for (;;) {
      while (match.live.round.result === null) match.live.step();
      const rated = rateRound(match.record(), match.roundNumber - 1, 0);
      if (typeof rated !== 'string') history.push(rated);
      if (match.decided)
        return PAGE_URL.length + formatShared(match.record(), { race: 0 }, 'Alexandra').length;
      match.nextRound();
      match.setPlayer(1, opponent());
    }
  });
}

export function raceLinkFigures(standIns: number): Figure[] {
  const lengths = drawStandIns('links', standIns, 250, 1500).flatMap(linkLengths);
  const what = `of ${lengths.length} race links to Quick matches`;
  return [
    { label: `median ${what}`, value: median(lengths), unit: 'characters' },
    { label: `longest ${what}`, value: Math.max(...lengths), unit: 'characters' },
    {
      label: `${what}, those of ${CHAT_LIMIT} characters or more`,
      value: lengths.filter((length) => length >= CHAT_LIMIT).length,
      unit: 'links',
    },
  ];
}
