import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { REPLAY } from '../../../src/core/formats/formats';
import { TickClock } from '../../../src/core/match/clock';
import { playersAt } from '../../../src/core/match/record';
import { bot } from '../../../src/core/match/settings';
import { startMatch } from '../../../src/core/match/start';
import { analyseRound, highlightsOf } from '../../../src/core/replay/analysis';
import { formatReplay } from '../../../src/core/replay/file';
import { Playback } from '../../../src/core/replay/playback';
import { readReplay } from '../../../src/core/replay/read';
import { formatFragment } from '../../../src/core/replay/url';
import { hashRound } from '../../../src/core/rules/hash';
import { botMatch, builtIn, finish, freshMatch, SEEDED } from '../support/rounds';

const fixture = (name) => readReplay(readFileSync(`tests/fixtures/${name}`));
const { record: human } = fixture('v1/human-match.json');

describe('replays that a release stored', () => {
  const names = readdirSync('tests/fixtures', { recursive: true }).filter(
    (name) => /\.json$/.test(name) && !/export|progress|settings|storage/.test(name),
  );

  test.each(names)('%s plays to its recorded result', (name) => {
    const { rounds } = JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
    const { record } = fixture(name);
    const playback = Playback.of(record, rounds.length - 1);
    playback.seek(Number.POSITIVE_INFINITY);
    expect(hashRound(playback.round)).toBe(rounds.at(-1).hash);
  });

  test.each(names)('%s is written in the newest version, with all else as it was', (name) => {
    const stored = JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
    expect(JSON.parse(formatReplay(fixture(name).record))).toEqual({ ...stored, version: REPLAY.version });
  });

  test('the bots still press the keys of a stored duel', () => {
    const { record } = fixture('v1/series.json');
    expect(finish(freshMatch(record.settings))).toEqual(record);
  });

  test('a link holds the same match as its file', () => {
    expect(fixture('v1/human-match.link.txt').record).toEqual(human);
    expect(fixture('v2/tuned.link.txt').record).toEqual(fixture('v2/tuned.json').record);
    expect(fixture('v3/formula.link.txt').record).toEqual(fixture('v3/formula.json').record);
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

test('keys a billion ticks past the end of a round are refused', () => {
  const [{ keys, ...round }] = human.rounds;
  const rounds = [{ ...round, keys: [keys[0] + '99999L'.repeat(10_000), keys[1]] }];
  expect(() => readReplay(formatReplay({ ...human, rounds }))).toThrow(/keys that are never played/);
});

test('any mix of seeks and speeds reaches the same state as straight play', () => {
  const straight = Playback.of(human, 0);
  const hashes = [hashRound(straight.round)];
  while (!straight.ended) hashes.push(straight.step() && hashRound(straight.round));
  const action = fc.record({
    seek: fc.option(fc.integer({ min: -50, max: 12_000 })),
    speed: fc.constantFrom(0.25, 1, 16),
    ms: fc.nat(300),
  });
  fc.assert(
    fc.property(fc.array(action, { minLength: 5 }), (actions) => {
      const playback = Playback.of(human, 0);
      for (const { seek, speed, ms } of actions) {
        if (seek !== null) playback.seek(seek);
        new TickClock(speed).advance(ms, () => playback.step());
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
      const match = startMatch(
        { kind: 'branched', record: source, roundIndex, tick: wanted, players },
        builtIn,
      );
      const { tick } = match.live.round;
      const { record } = readReplay(formatReplay(finish(match)));
      const [before, after] = [source, record].map((each) => Playback.of(each, roundIndex));
      before.seek(tick);
      after.seek(tick);
      expect(after.round).toEqual(before.round);
      expect(playersAt(record, roundIndex, tick)).toEqual(players);
      expect(record.aids).toContain('takeover');
    }),
    { ...SEEDED, numRuns: 15 },
  );
});

test('a bot that is taken over against starts afresh, with its pause', () => {
  const start = {
    kind: 'branched',
    record: human,
    roundIndex: 0,
    tick: 1000,
    players: human.settings.players,
  };
  const { live } = startMatch(start, builtIn);
  while (live.keys[1].at(-1).tick < 1000) live.step();
  expect([live.keys[1].at(-1).tick, live.record().changes]).toEqual([1000 + 30 + 72, []]);
});

test('the timeline marks each chain and five', () => {
  const marks = highlightsOf(analyseRound(human, 0).clears).map(
    ({ tick, seat, kind }) => `${tick} ${seat} ${kind}`,
  );
  const seen = [];
  for (const playback = Playback.of(human, 0); !playback.ended; ) {
    const { tick } = playback.round;
    for (const { seat, run, link } of playback.step()) {
      if (run?.size === 5) seen.push(`${tick} ${seat} five`);
      if (link === 2) seen.push(`${tick} ${seat} chain`);
    }
  }
  expect(seen.length).toBeGreaterThan(3);
  expect(marks.sort()).toEqual(seen.sort());
});
