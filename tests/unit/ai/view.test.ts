// A bot that has just matched is shown the end of its chain. That is the one path that reads the random streams.
import { describe, expect, test } from 'vitest';
import { botView } from '../../../src/core/ai/view';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { copyBoard } from '../../../src/core/rules/board';
import { hashRound } from '../../../src/core/rules/hash';
import { createStream } from '../../../src/core/rules/random';
import { copyRound, createRound, stepRound } from '../../../src/core/rules/round';
import { SPECIALS } from '../../../src/core/rules/specials';
import { settingsFor } from '../support/rounds';

/** Copies of a round between two quick bots, wherever the first seat is in the middle of a chain. */
function midChains(seed, specials) {
  const round = createRound(settingsFor(seed, { rows: 5, specials: [specials, specials] }), 1);
  const found = [];
  const keyFor = ({ seat, clearing }, tick) =>
    clearing === null && tick % (7 - 3 * seat) === 0
      ? thinkBuiltIn({ name: 'exact', depth: 15, view: botView(round, seat, tick, 100) }).keys[0]
      : null;
  while (round.result === null && round.tick < 2500) {
    const events = stepRound(round, keyFor);
    if (events.some(({ type, seat }) => type === 'run' && seat === 0)) found.push(copyRound(round));
  }
  return found;
}

/** What is on a human's screen at the first moment that a slide would work, with nothing more sent meanwhile. */
function seenByHuman(from) {
  const round = { ...copyRound(from), goal: { kind: 'free' } };
  let seen = null;
  while (seen === null) {
    stepRound(round, ({ board, counter, incoming, clearing, sent, cleared, specials }) => {
      if (clearing === null)
        seen = { board: copyBoard(board), counter, incoming: incoming.length, sent, cleared, specials };
      return null;
    });
  }
  return seen;
}

function withOtherStreams(from, seat) {
  const round = copyRound(from);
  for (const name of ['refill', 'landing', 'special'])
    round.sides[seat].streams[name] = createStream('other', name);
  return round;
}

const viewOf = (round) => botView(round, 0, round.tick - 1, 300);
const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

describe.each([
  ['plain marbles', []],
  ['special marbles', SPECIALS],
])('in mid-chain, with %s, a bot', (_name, specials) => {
  const rounds = ['a', 'b', 'c'].flatMap((seed) => midChains(seed, specials));

  test('sees its own side as a human will before their next key, and the other as it is now', () => {
    for (const round of rounds) {
      const { board, counter, incoming, sent, cleared } = round.sides[1];
      expect(viewOf(round)).toEqual({
        ...seenByHuman(round),
        opponent: { board, counter, incoming: incoming.length, sent, cleared, specials },
        ruleset: 'classic',
        tick: round.tick - 1,
        stepMs: 300,
      });
    }
  });

  test('is shown new marbles of its own, and none of the opponent’s', () => {
    const dependOn = (seat) =>
      rounds.filter((round) => differ(viewOf(round), viewOf(withOtherStreams(round, seat))));
    expect(dependOn(0).filter(({ sides }) => sides[0].incoming.length > 0).length).toBeGreaterThan(20);
    expect(rounds.filter(({ sides }) => sides[1].clearing !== null).length).toBeGreaterThan(20);
    expect(dependOn(1)).toEqual([]);
  });

  test('uses up no marble by looking', () => {
    const before = rounds.map(hashRound);
    rounds.forEach(viewOf);
    expect(rounds.map(hashRound)).toEqual(before);
  });
});
