// The tutorial, "Try it" and the puzzles, through the page's real controls.

import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { openingView } from '../../../src/core/ai/view';
import { gradeAnswer } from '../../../src/core/coach/answer';
import { lessonExercise } from '../../../src/core/exercise/lesson';
import { TUTORIAL } from '../../../src/core/exercise/tutorial';
import { createSettings, HUMAN } from '../../../src/core/match/settings';
import { PUZZLES } from '../../../src/core/puzzles/shipped';
import { readReplay } from '../../../src/core/replay/read';
import { formatBoard, parseBoard } from '../../../src/core/rules/notation';
import { firstVisit } from './browser-stand-ins';
import { CODES, tap } from './playing';

const BOARD = 'OB(R)KG/GB(R)OK/KO(B)RG/RK(O)GB/BR(G)KO 3';
const LESSON = { view: openingView(parseBoard(BOARD)), played: 'DUDUU', better: 'U' };

let page = null;
beforeEach(async () => {
  page = await firstVisit();
});

const SESSIONS = {
  async tutorial() {
    const { TutorialSession } = await import('../../../src/page/screens/tutorial/tutorial-session');
    return new TutorialSession();
  },
  async tryIt() {
    const { ExerciseSession } = await import('../../../src/page/ui/exercise/exercise-session');
    return new ExerciseSession(lessonExercise(LESSON, async (keys) => gradeAnswer(LESSON, keys)));
  },
  async puzzle(puzzle = PUZZLES[0]) {
    const { openPuzzle } = await import('../../../src/page/screens/puzzles/puzzle-session');
    return openPuzzle(puzzle, () => undefined);
  },
  async replay() {
    const { ReplaySession } = await import('../../../src/page/screens/replay/replay-session');
    return new ReplaySession(readReplay(readFileSync('tests/fixtures/v1/timed.json')).record);
  },
  match: async () =>
    page.openMatch({ kind: 'fresh', settings: createSettings('mute', [HUMAN, HUMAN]) }, null).session,
};

function press(session, keys) {
  for (const key of keys) tap({ session }, CODES[key]);
}

async function wait(session, seconds) {
  await new Promise(setImmediate);
  for (let frame = 0; frame < 60 * seconds; frame++) session.advance(1000 / 60);
  return session.state.value;
}

const boardOf = (session) => formatBoard(session.round.sides[0].board);

test.each(Object.keys(SESSIONS))('Mute works in a %s, on the keyboard and on a gamepad', async (kind) => {
  const session = await SESSIONS[kind]();
  tap({ session }, 'KeyM');
  expect(page.preferences.value.muted).toBe(true);
  for (const type of ['down', 'held', 'up']) page.routeControl(session, { code: 'Pad8', type, pad: 0 });
  expect(page.preferences.value.muted).toBe(false);
});

describe('the tutorial', () => {
  test('is finished by following its arrows, from wherever the cursor has wandered', async () => {
    const session = await SESSIONS.tutorial();
    for (const index of TUTORIAL.keys()) {
      expect([session.stepIndex.value, session.finished.value]).toEqual([index, false]);
      press(session, 'LLL');
      while (session.guide()?.keys) press(session, session.guide().keys);
      expect((await wait(session, 1)).verdict).toBe('passed');
      await wait(session, 4);
    }
    expect(session.finished.value).toBe(true);
  });

  test('deals the same board again after another move', async () => {
    const session = await SESSIONS.tutorial();
    press(session, 'URD');
    expect(await wait(session, 1)).toMatchObject({ verdict: 'strayed', keys: 'U' });
    await wait(session, 1);
    expect([boardOf(session), session.state.value.phase]).toEqual([TUTORIAL[0].board, 'trying']);
  });
});

describe('"Try it"', () => {
  test.each([
    ['U', 'as-good', 'U'],
    ['UDDT', 'as-good', 'U'],
    ['DUDUU', 'alike', 'DUDUU'],
    ['LRLRLRLRLRU', 'worse', 'LRLRLRLRLRU'],
    ['LR'.repeat(9), 'too-long', `${'LR'.repeat(7)}L`],
  ])('judges %s as %s', async (pressed, verdict, keys) => {
    const session = await SESSIONS.tryIt();
    press(session, pressed);
    expect(await wait(session, 3)).toMatchObject({ verdict, keys });
  });

  test('shows the better keys without judging them, and then gives the board back', async () => {
    const session = await SESSIONS.tryIt();
    press(session, 'LR');
    session.demonstrate('U');
    const { keys, links, verdict } = await wait(session, 3);
    expect([keys, links.length >= 2, verdict]).toEqual(['U', true, null]);
    session.restart();
    expect([boardOf(session), session.state.value]).toMatchObject([BOARD, { phase: 'trying', keys: '' }]);
  });

  test('drops a verdict that comes after the player has started again', async () => {
    const session = await SESSIONS.tryIt();
    press(session, 'U');
    session.restart();
    press(session, 'LRLRLRLRLRU');
    session.restart();
    expect(await wait(session, 3)).toMatchObject({ phase: 'trying', verdict: null });
  });
});

describe('a puzzle', () => {
  test('earns three stars by any shortest solution, saved at the last key and shown after the chain', async () => {
    for (const puzzle of PUZZLES) {
      const session = await SESSIONS.puzzle(puzzle);
      press(session, puzzle.solutions.at(-1));
      expect([page.wholeProgress().puzzles[puzzle.id], session.state.value.verdict]).toEqual([3, null]);
      const { verdict, links } = await wait(session, 4);
      expect(verdict).toBe('solved');
      expect(puzzle.task === 'five' ? links[0].run.size : links.length).toBeGreaterThanOrEqual(
        puzzle.task === 'five' ? 5 : puzzle.task,
      );
    }
  });

  test('stops at a run that misses the five, so that no lucky chain can contradict the verdict', async () => {
    const session = await SESSIONS.puzzle({ id: 'test', task: 'five', board: BOARD, solutions: ['TTT'] });
    press(session, 'UL');
    expect(await wait(session, 4)).toMatchObject({ verdict: 'missed', keys: 'U', links: [{ link: 1 }] });
    tap({ session }, 'Backspace');
    expect([boardOf(session), session.state.value.phase, page.wholeProgress().puzzles]).toEqual([
      BOARD,
      'trying',
      {},
    ]);
  });

  test('counts neither a blocked key nor a held one', async () => {
    const session = await SESSIONS.puzzle();
    press(session, 'LLLL');
    page.routeControl(session, { code: 'ArrowRight', type: 'down', pad: null });
    expect((await wait(session, 2)).keys).toBe('LLR');
  });

  test('walks the cursor for a drag or a tap but not for a swipe, and undoes a whole gesture', async () => {
    const board = 'RG(B)KO/GG(R)BK/OK(O)GB/BR(K)OG/KO(G)RB 3';
    const session = await SESSIONS.puzzle({ ...PUZZLES[0], board });
    const gesture = (from, to, cancelled = false) => {
      session.input.pointerDown(0, 1, from, 'touch');
      if (to) session.input.pointerMove(0, 1, to);
      session.input.pointerUp(0, 1, cancelled);
      return session.state.value.keys;
    };
    expect(gesture({ x: 0, y: 0 }, { x: 1, y: 0 })).toBe('T');
    expect(gesture({ x: 4, y: 0 }, null, true)).toBe('T');
    expect(gesture({ x: 3, y: 0 })).toBe('TR');
    expect(gesture({ x: 4, y: 0 }, { x: 4, y: 2 })).toBe('TRRDD');
    session.undo();
    expect(session.state.value.keys).toBe('TR');
  });
});
