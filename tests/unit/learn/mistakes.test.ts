import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openingView } from '../../../src/core/ai/view';
import { open } from '../../../src/core/formats/format';
import { PROGRESS } from '../../../src/core/formats/formats';
import {
  afterFailing,
  afterSolving,
  describeWait,
  dueMistakes,
  MAX_OPEN,
  mergeMistakes,
  NO_MISTAKES,
  waitFor,
  withLessons,
} from '../../../src/core/learn/mistakes';
import { COLOURS } from '../../../src/core/rules/marble';
import { createStream } from '../../../src/core/rules/random';
import { dealBoard } from '../../../src/core/rules/round';
import { anyBoard, seeded } from '../ai/arbitraries';

const NOW = Date.UTC(2027, 0, 1);
const lessonOn = (board) => ({ view: openingView(board), made: null, better: 'U', task: { sent: 4 } });
const lesson = (seed) => lessonOn(dealBoard(createStream(seed), 7));
const three = withLessons(NO_MISTAKES, 'round', [1, 2, 3].map(lesson), NOW);

test('a mistake is due at once, and comes back after a longer wait each time that it is not solved', () => {
  let [mistakes, now] = [withLessons(NO_MISTAKES, 'round', [lesson(1)], NOW), NOW];
  const waits = Array.from({ length: 7 }, () => {
    const [mistake] = dueMistakes(mistakes, now);
    mistakes = afterFailing(mistakes, mistake, now);
    const wait = waitFor(mistakes.open[0], now);
    expect(dueMistakes(mistakes, now + wait - 1)).toEqual([]);
    now += wait;
    return describeWait(wait);
  });
  expect(waits).toEqual(['10 minutes', '1 day', '3 days', '7 days', '14 days', '30 days', '30 days']);
});

test('a solved mistake comes back neither from another review nor from an older export', () => {
  const solved = afterSolving(three, three.open[0]);
  for (const later of [withLessons(solved, 'again', [lesson(1)], NOW), mergeMistakes(solved, three)])
    expect(later.open).toEqual(three.open.slice(1));
});

test('a merge keeps the boards of both, each with its most tries, and a second merge changes nothing', () => {
  const theirs = withLessons(afterFailing(three, three.open[1], NOW), 'other', [lesson(4)], NOW + 1);
  const merged = mergeMistakes(afterSolving(three, three.open[0]), theirs);
  expect(merged.open.map(({ tries }) => tries)).toEqual([0, 1, 0]);
  expect(mergeMistakes(merged, theirs)).toEqual(merged);
});

test('the list keeps the newest, even after a clock that was ahead, and stays small', () => {
  let mistakes = NO_MISTAKES;
  for (let round = 0; round < 300; round++) {
    const now = round < 100 ? 2 * NOW : NOW;
    mistakes = withLessons(mistakes, `${round}`, [lesson(`a${round}`), lesson(`b${round}`)], now);
    mistakes = afterSolving(mistakes, mistakes.open[1]);
  }
  expect(mistakes.open.length).toBe(MAX_OPEN - 1);
  expect(mistakes.open[0].board).toBe(withLessons(NO_MISTAKES, '', [lesson('a299')], 0).open[0].board);
  expect(JSON.stringify(mistakes).length).toBeLessThan(20_000);
});

test('a try under a clock that was ahead does not hide a mistake', () => {
  expect(dueMistakes(afterFailing(three, three.open[0], 2 * NOW), NOW)).toHaveLength(3);
});

const stored = (mistakes) =>
  open(PROGRESS, PROGRESS.write({ ...PROGRESS.read({ version: 1, data: {} }), mistakes }));

test('a mistake on any board is stored and read back, and one on a broken board is refused', () => {
  const property = fc.property(anyBoard([...COLOURS, 'W', 'S', 'R*', 'K+']), (board) => {
    const mistakes = withLessons(NO_MISTAKES, 'round', [lessonOn(board)], NOW);
    expect(stored(mistakes).value.mistakes).toEqual(mistakes);
  });
  fc.assert(property, seeded(100));
  const board = 'R(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3';
  expect(
    open(PROGRESS, {
      version: 3,
      data: { ...PROGRESS.read({ version: 1, data: {} }), mistakes: { ...three, solved: [board] } },
    }),
  ).toBe('damaged');
});
