import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { advantagesOf, chanceFromAdvantages, turningPoint } from '../../../src/core/coach/chances';
import { describeTurn } from '../../../src/core/coach/words';
import { analyseRound } from '../../../src/core/replay/analysis';
import { Playback } from '../../../src/core/replay/playback';
import { readReplay } from '../../../src/core/replay/read';
import { copyRound } from '../../../src/core/rules/round';
import { fitLogistic } from '../../../tools/calibrate/chances';

const { record } = readReplay(readFileSync('tests/fixtures/v1/human-match.json'));
const { chances, playback } = analyseRound(record, 0);
const chanceOf = (round) => chanceFromAdvantages(advantagesOf(round), round.sides[0].ruleset);

test('chances are evenly spaced, start even and end with the winner ahead', () => {
  expect(chances.map(({ tick }) => tick)).toEqual(chances.map((_, index) => 30 * index));
  expect([chances[0].p1, record.rounds[0].winner]).toEqual([0.5, 1]);
  expect(chances.at(-1).p1).toBeGreaterThan(0.9);
});

test('a chance knows nothing of what came later', () => {
  const cutShort = { ...record, rounds: [{ ...record.rounds[0], ticks: 1500, over: false, winner: null }] };
  expect(analyseRound(cutShort, 0)).toMatchObject({ chances: chances.slice(0, 50), turn: null });
});

test('the seats are judged alike, and marbles on their way lower the chance', () => {
  playback.seek(900);
  const { round } = playback;
  expect(chanceOf({ ...round, sides: round.sides.toReversed() })).toBeCloseTo(1 - chanceOf(round), 12);
  const opening = Playback.of(record, 0).round;
  const underFire = [0, 10, 20, 40, 60].map((count) => {
    const copy = copyRound(opening);
    copy.sides[0].incoming = Array(count).fill({ due: 60, stone: false });
    return chanceOf(copy);
  });
  expect(underFire).toEqual(underFire.toSorted((a, b) => b - a));
  expect(underFire.at(-1)).toBeLessThan(0.1);
});

test("the turning point is the winner's greatest rise in three seconds", () => {
  const curve = [...Array(10).fill(0.5), ...Array(10).fill(0.8), ...Array(10).fill(0.2), 0.001];
  const turn = turningPoint(
    curve.map((p1, index) => ({ tick: 30 * index, p1 })),
    1,
  );
  expect(describeTurn(turn, ['You', 'Mib'])).toBe(
    'Turning point, 0:07: the chance for Mib went from 20% to 80%.',
  );
});

test('the fit finds the odds that made its data, and gives no negative weight', () => {
  const rows = [
    [1, 0, 0],
    [1, 1, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const third = expect.closeTo(Math.log(3), 5);
  expect(fitLogistic(rows, [0.75, 0.9, 0.75, 0.1])).toEqual([third, third, 0]);
});
