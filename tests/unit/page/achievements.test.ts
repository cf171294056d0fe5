import './browser-stand-ins';
import { expect, test } from 'vitest';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { Match } from '../../../src/core/match/match';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { stepSeconds, tonesAt } from '../../../src/page/audio/music';
import { tonesFor } from '../../../src/page/audio/sounds';
import { recordBest, recordResult } from '../../../src/page/play/achievements';
import { mergeProgress, progress } from '../../../src/page/storage/progress';
import { finish } from '../support/rounds';

function played(opponent, rest, meddle = () => undefined) {
  const match = new Match(
    createSettings('record', [HUMAN, bot(opponent)], { wins: 1, ...rest }),
    thinkBuiltIn,
  );
  meddle(match);
  finish(match);
  return match;
}

test('a personal best needs a better run, with no hints', () => {
  const endless = { goal: { kind: 'endless' } };
  expect(recordBest(played('idle', endless, ({ aids }) => aids.add('hints')))).toBe(false);
  expect(progress.value.bests).toEqual({});
  expect([recordBest(played('idle', endless)), recordBest(played('idle', endless))]).toEqual([true, false]);
  expect(Math.floor(progress.value.bests.endless / 60)).toBe(101);
});

test('a result counts against a level only at that level’s own pace', () => {
  recordResult(played('level3'));
  recordResult(played('level3@1000,0'));
  recordResult(played('level3', { depth: 2 }));
  recordResult(played('level3', {}, (match) => match.setPlayer(1, bot('level3@900'))));
  expect(progress.value.lost).toEqual({ level3: 1, 'level3@1000,0': 1 });
});

test('merging progress keeps the better of each part', () => {
  const open = (data) => progress.open({ version: 1, data }).value;
  const further = { level: 2, bonusDue: false, specials: [] };
  const ours = open({ bests: { timed: 9 }, puzzles: { a: 1 }, campaigns: { easy: further } });
  const theirs = open({
    bests: { timed: 4 },
    puzzles: { a: 3, b: 2 },
    campaigns: { easy: { ...further, bonusDue: true }, hard: further },
  });
  expect(mergeProgress(ours, theirs)).toMatchObject({
    bests: { timed: 9 },
    puzzles: { a: 3, b: 2 },
    campaigns: { easy: further, hard: further },
  });
});

test('each link of a chain sounds higher, and the music tightens with danger', () => {
  const pitches = [1, 2, 3, 4, 5, 6].map((link) => tonesFor({ type: 'match', link, run: { size: 3 } })[0].hz);
  expect(pitches).toEqual([...new Set(pitches)].sort((a, b) => a - b));
  const notesInABar = (danger) => [0, 1, 2, 3, 4, 5, 6, 7].flatMap((step) => tonesAt(step, danger)).length;
  expect(notesInABar(1)).toBeGreaterThan(2 * notesInABar(0));
  expect(stepSeconds(1)).toBeLessThan(stepSeconds(0));
});
