import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { DEPTH, WEIGHT } from '../../../src/core/ai/tuning';
import { afterWin, isFinished, NEW_CAMPAIGN } from '../../../src/core/campaign/campaign';
import { CLASSICS } from '../../../src/core/classics/classics';
import { resize } from '../../../src/core/classics/edit-grid';
import { frozen, open, upgraded } from '../../../src/core/formats/format';
import { LABEL, PROGRESS, SETTINGS } from '../../../src/core/formats/formats';
import {
  createSettings,
  MAX_BOT_NAME_LENGTH,
  MAX_SEED_LENGTH,
  PAUSE_MS,
  STEP_MS,
  WINS,
} from '../../../src/core/match/settings';
import { mergeProgress } from '../../../src/core/progress/merge';
import { MAX_NAME_LENGTH } from '../../../src/core/replay/entry';
import { MAX_ROUNDS } from '../../../src/core/replay/limits';
import { SPECIAL_KINDS, SPECIALS } from '../../../src/core/rules/specials';
import '../page/browser-stand-ins';
import { REPEAT_DELAY_MS, REPEAT_RATE_MS, VOLUME } from '../../../src/page/platform/storage/preferences';

describe('a chain of three versions', () => {
  const first = frozen(1, v.object({ size: v.pipe(v.number(), v.maxValue(5)) }));
  const second = upgraded(first, v.object({ size: v.number() }), (old) => old);
  const third = upgraded(second, v.object({ size: v.number(), colour: v.string() }), (old) => ({
    ...old,
    colour: 'R',
  }));

  test.each([
    [1, { size: 3, colour: 'R' }],
    [2, { size: 9, colour: 'R' }],
    [3, { size: 3, colour: 'G' }],
  ])('reads version %i as %j, and writes the newest', (version, value) => {
    const { colour: _added, ...older } = value;
    expect(open(third, { version, data: version === 3 ? value : older })).toEqual({ value });
    expect(third.write(value)).toEqual({ version: 3, data: value });
  });

  test('verifies data as it was stored, before any migration', () => {
    const seen = [];
    third.read({ version: 1, data: { size: 3 } }, (data) => seen.push(data));
    expect(seen).toEqual([{ size: 3 }]);
  });

  test.each([
    ['newer', { version: 4, data: {} }],
    ['damaged', { version: 1, data: { size: 9 } }],
    ['damaged', { version: 0, data: { size: 3 } }],
    ['damaged', null],
  ])('calls it %s: %j', (fault, stored) => {
    expect(open(third, stored)).toBe(fault);
  });
});

// The schemas are frozen, so a limit that is raised needs a new version. These fail until it has one.
describe('the formats hold all that the game allows', () => {
  const defaults = (format) => format.read({ version: 1, data: {} });
  const expectKept = (format, value) => expect(format.read(format.write(value))).toEqual(value);

  test.each(['min', 'max'])('settings at their %s', (end) => {
    const player = {
      kind: 'bot',
      name: 'x'.repeat(MAX_BOT_NAME_LENGTH),
      stepMs: STEP_MS[end],
      pauseMs: PAUSE_MS[end],
      depth: DEPTH[end],
      weight: WEIGHT[end],
    };
    expectKept(SETTINGS, {
      ...defaults(SETTINGS),
      musicVolume: VOLUME[end],
      repeatDelayMs: REPEAT_DELAY_MS[end],
      repeatRateMs: REPEAT_RATE_MS[end],
      setup: createSettings('🙂'.repeat(MAX_SEED_LENGTH), [player, player], {
        depth: DEPTH[end],
        wins: WINS[end],
        series: MAX_ROUNDS,
        specials: [SPECIALS, SPECIALS],
      }),
    });
  });

  test('the smallest and the largest grid of each classic', () => {
    for (const [name, classic] of Object.entries(CLASSICS)) {
      for (const side of Object.values(classic.sides)) {
        const grid = resize(classic, classic.example, { width: side, height: side });
        expectKept(SETTINGS, { ...defaults(SETTINGS), grids: { [name]: grid } });
      }
    }
  });

  test('every stage of a campaign, and the longest name', () => {
    let easy = NEW_CAMPAIGN;
    while (!isFinished(easy)) {
      easy = afterWin(easy);
      const campaigns = { easy, normal: easy, hard: easy };
      expectKept(PROGRESS, { ...defaults(PROGRESS), campaigns, specialsSeen: SPECIAL_KINDS });
    }
    expectKept(LABEL, {
      id: 'a',
      name: 'x'.repeat(MAX_NAME_LENGTH),
      namedByFile: false,
      starred: true,
      savedAt: 0,
      order: 0,
    });
  });
});

test('merging progress keeps the better of each part', () => {
  const read = (data) => PROGRESS.read({ version: 1, data });
  const further = { level: 2, bonusDue: false, specials: [] };
  const ours = read({ bests: { timed: 9 }, puzzles: { a: 1 }, campaigns: { easy: further } });
  const theirs = read({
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
