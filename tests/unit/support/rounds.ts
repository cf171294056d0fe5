import fc from 'fast-check';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { localKeySources } from '../../../src/core/match/local-key-sources';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { startMatch } from '../../../src/core/match/start';
import { KEYS } from '../../../src/core/rules/board';
import { formatBoard, parseBoard } from '../../../src/core/rules/notation';
import { createRound, stepRound } from '../../../src/core/rules/round';
import { RULESETS } from '../../../src/core/rules/ruleset';
import { SPECIALS } from '../../../src/core/rules/specials';

export const SEEDED = { seed: 1997, numRuns: 60 };

export const settingsFor = (seed = 'test', rest = {}) => createSettings(seed, [HUMAN, HUMAN], rest);

/** A round whose first seat has this board and counter. */
export function roundWith(board, counter = { colour: 'K', value: 1 }, rest = {}) {
  const round = createRound(settingsFor('test', rest), 1);
  round.sides[0].board = parseBoard(board);
  round.sides[0].counter = counter;
  return round;
}

/** Plays the first seat's keys, one a tick, with "." for none. Returns the events with their ticks. */
export const play = (round, keys) =>
  [...keys].flatMap((key) => {
    const { tick } = round;
    return stepRound(round, ({ seat }) => (seat === 0 && key !== '.' ? key : null)).map((event) => ({
      ...event,
      tick,
    }));
  });

export const wait = (ticks) => '.'.repeat(ticks);
export const boardOf = (round, seat = 0) => formatBoard(round.sides[seat].board);

export const anyOptions = fc.record({
  seed: fc.string(),
  ruleset: fc.constantFrom(...RULESETS),
  rows: fc.constantFrom(5, 7, 9),
  goal: fc.constant({ kind: 'versus' }),
  specials: fc.oneof(fc.constant([]), fc.subarray([...SPECIALS])).map((held) => [held, held]),
});

const anyKey = fc.constantFrom(...KEYS, null);
export const anyKeyPairs = fc.array(fc.tuple(anyKey, anyKey), { minLength: 300, maxLength: 900 });

export function finish(match) {
  for (;;) {
    while (match.live.round.result === null) match.live.step();
    if (match.decided) return match.record();
    match.nextRound();
  }
}

export const builtIn = localKeySources(thinkBuiltIn);

export const freshMatch = (settings, createSource = builtIn) =>
  startMatch({ kind: 'fresh', settings }, createSource);

export const botMatch = (seed, first, second, rest = {}) =>
  freshMatch(createSettings(seed, [bot(first), bot(second)], rest));
