import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chainLength } from '../../../src/core/ai/chains';
import { readReplay } from '../../../src/core/replay/read';
import { formatFragment } from '../../../src/core/replay/url';
import { boardAfter, pressKey } from '../../../src/core/rules/board';
import { resolveChain, totalSent } from '../../../src/core/rules/chain';
import { parseBoard } from '../../../src/core/rules/notation';
import { playPlan } from '../ai/arbitraries';
import { expectRefusal, json, run, scratchFile } from './run';

const FILE = 'tests/fixtures/v1/human-match.json';
const { record } = readReplay(readFileSync(FILE));

test('review gives the findings for each round as JSON, the same from a file and a link', () => {
  const { rounds } = json('review', FILE);
  expect(json('review', `https://example.org/#${formatFragment(record).replace(/^#/, '')}`)).toEqual({
    rounds,
  });
  expect(rounds.map(({ winner }) => winner)).toEqual(record.rounds.map(({ winner }) => winner));
  for (const { verdict, chances, seats } of rounds) {
    expect(verdict).toMatch(/^[^:]+ lost .*: .*\d.*\.$/);
    expect(chances[0]).toEqual({ tick: 0, p1: 0.5 });
    for (const { accuracy, cause, lessons } of seats) {
      expect([accuracy > 0 && accuracy <= 100, typeof cause, lessons.length]).toEqual([true, 'string', 3]);
      for (const lesson of lessons) {
        const board = parseBoard(lesson.board);
        const { sureLinks } = resolveChain({
          board: boardAfter(board, lesson.better),
          counter: lesson.counter,
          ruleset: 'classic',
        });
        expect(lesson.reason).toMatch(`would have sent ${totalSent(sureLinks)}`);
        expect(playPlan(board, lesson.better).size).toBe(lesson.size);
        for (const key of lesson.better) pressKey(board, key);
        expect(chainLength(board)).toBeGreaterThanOrEqual(lesson.links);
      }
    }
  }
});

test('review prints words, and refuses a damaged file', () => {
  expect(run(['review', FILE]).stdout).toMatch(
    /^Round 1\. .* lost .*\nTurning point.*\nPlayer: accuracy \d+%\n {2}\d:\d\d .*\n +board .*\n +played .*\n +better /,
  );
  expectRefusal(
    run(['review', scratchFile('cut.json', readFileSync(FILE, 'utf8').slice(0, 900))]),
    /truncated/,
  );
});
