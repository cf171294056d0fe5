import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TickClock } from '../../../src/core/match/clock';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { playersAt } from '../../../src/core/match/record';
import { bot } from '../../../src/core/match/settings';
import { Demonstration } from '../../../src/core/replay/demonstration';
import { formatReplay } from '../../../src/core/replay/file';
import { formatFragment } from '../../../src/core/replay/link';
import { Playback } from '../../../src/core/replay/playback';
import { readReplay } from '../../../src/core/replay/read';
import { reviewRound } from '../../../src/core/replay/review';
import { surveyRound } from '../../../src/core/replay/survey';
import { takeOver } from '../../../src/core/replay/take-over';
import { hashRound } from '../../../src/core/rules/hash';
import { botMatch, finish, SEEDED } from '../support/rounds';

const fixture = (name) => readReplay(readFileSync(`tests/fixtures/${name}`));
const { record: human, played: humanPlayed } = fixture('v1/human-match.json');

describe('replays that a release stored', () => {
  const names = readdirSync('tests/fixtures', { recursive: true }).filter(
    (name) => /\.json$/.test(name) && !name.includes('export'),
  );

  test.each(names)('%s plays to its recorded result', (name) => {
    const { rounds } = JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
    const { record } = fixture(name);
    const playback = new Playback(record, rounds.length - 1);
    playback.seek(Number.POSITIVE_INFINITY);
    expect(hashRound(playback.round)).toBe(rounds.at(-1).hash);
  });

  test('a link holds the same match as its file', () => {
    expect(fixture('v1/human-match.link.txt').record).toEqual(human);
  });
});

test('seeded matches come back whole from a file and from a link', () => {
  for (let seed = 0; seed < 20; seed++) {
    const record = finish(
      botMatch(`seed ${seed}`, `paper@${50 + 97 * seed}`, 'exact@200', {
        specials: [seed % 2 ? ['bomb'] : [], []],
      }),
    );
    expect(readReplay(formatReplay(record)).record).toEqual(record);
    expect(readReplay(formatFragment(record)).record).toEqual(record);
  }
});

test('any mix of seeks and speeds reaches the same state as straight play', () => {
  const straight = new Playback(human, 0);
  const hashes = [hashRound(straight.round)];
  while (!straight.ended) hashes.push(straight.step() && hashRound(straight.round));
  const action = fc.record({
    seek: fc.option(fc.integer({ min: -50, max: 12_000 })),
    speed: fc.constantFrom(0.25, 1, 16),
    ms: fc.nat(300),
  });
  fc.assert(
    fc.property(fc.array(action, { minLength: 5 }), (actions) => {
      const playback = new Playback(human, 0);
      for (const { seek, speed, ms } of actions) {
        if (seek !== null) playback.seek(seek);
        new TickClock(speed).advance(ms, () => Boolean(playback.step()));
        expect(hashRound(playback.round)).toBe(hashes[playback.round.tick]);
      }
    }),
    SEEDED,
  );
});

test('a take-over from any tick is a valid replay that shares the past and names its players', () => {
  const players = [bot('idle'), bot('exact@100')];
  const sources = [human, fixture('v1/series.json').record];
  fc.assert(
    fc.property(fc.constantFrom(...sources), fc.nat(1), fc.nat(13_000), (source, roundIndex, wanted) => {
      const match = takeOver(source, { roundIndex, tick: wanted }, players, thinkBuiltIn);
      const { tick } = match.live.round;
      const { record } = readReplay(formatReplay(finish(match)));
      const [before, after] = [source, record].map((each) => new Playback(each, roundIndex));
      before.seek(tick);
      after.seek(tick);
      expect(after.round).toEqual(before.round);
      expect(playersAt(record, roundIndex, tick)).toEqual(players);
    }),
    { ...SEEDED, numRuns: 15 },
  );
});

describe('the review', () => {
  const clears = reviewRound(human, 0, 0);

  function demonstrate({ from }, keys) {
    const playback = new Playback(human, 0);
    playback.seek(from);
    const demonstration = new Demonstration(playback.round, 0, keys);
    const events = [];
    while (!demonstration.ended) events.push(...demonstration.step());
    return events.filter(({ type, seat }) => type === 'match' && seat === 0);
  }

  test('covers every clear, and never asks for more keys than were used', () => {
    expect(clears).toHaveLength(humanPlayed[0].tallies[0].clears);
    expect(clears.filter(({ fewest, used }) => fewest === null || fewest > used)).toEqual([]);
  });

  test('finds no shorter way for the exact bot', () => {
    expect(reviewRound(fixture('v1/series.json').record, 0, 0).filter(({ shorter }) => shorter)).toEqual([]);
  });

  test.each([
    ['shorter', (clear) => demonstrate(clear, clear.shorter)[0].run.size >= clear.size],
    ['missedFive', (clear) => demonstrate(clear, clear.missedFive)[0].run.size === 5],
    ['missedChain', (clear) => demonstrate(clear, clear.missedChain.keys).length >= clear.missedChain.links],
  ])('every %s does on the board what it claims', (kind, holds) => {
    const found = clears.filter((clear) => clear[kind]);
    expect(found.length).toBeGreaterThan(2);
    expect(found.filter((clear) => !holds(clear))).toEqual([]);
  });

  test('the timeline marks each chain and five, and ends on a full board', () => {
    const { highlights, fill, tallies } = surveyRound(human, 0);
    const marks = (kind) => highlights.filter((mark) => mark.kind === kind && mark.seat === 0).length;
    expect([marks('chain'), marks('five')]).toEqual([
      clears.filter(({ links }) => links > 1).length,
      tallies[0].fives,
    ]);
    expect(fill.at(-1).marbles[1]).toBe(75);
  });
});
