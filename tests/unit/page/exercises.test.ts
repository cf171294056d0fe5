// Learn's exercises and the coach's "Try it", through the page's real controls. Only the worker's thread is left out.

import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { judge } from '../../../src/core/exercise/task';
import { createSettings, HUMAN } from '../../../src/core/match/settings';
import { PUZZLES } from '../../../src/core/puzzles/shipped';
import { readReplay } from '../../../src/core/replay/read';
import { lonePosition } from '../../../src/core/rules/chain';
import { formatBoard, parseBoard } from '../../../src/core/rules/notation';
import { firstVisit, give } from './browser-stand-ins';
import { CODES, tap } from './playing';

vi.mock('../../../src/page/platform/workers/workers', async () => {
  const jobs = await import('../../../src/core/coach/review');
  return { reviewWorker: { run: async (job) => job(jobs) }, thinkInWorker: null };
});

/** U makes a chain of two, and DD a plain three. */
const BOARD = 'OB(R)KG/GB(R)OK/RK(B)RG/RK(O)GB/BR(G)KO 3';
const EXERCISE = { position: lonePosition(parseBoard(BOARD)), task: { sent: 4 }, solution: 'U' };

let page = null;
beforeEach(async () => {
  page = await firstVisit();
});

const SESSIONS = {
  async exercise(exercise = EXERCISE) {
    const { ExerciseSession } = await import('../../../src/page/ui/exercise/exercise-session');
    return new ExerciseSession(exercise);
  },
  async freeBoard() {
    const { FreeSession } = await import('../../../src/page/screens/learn/free-session');
    return new FreeSession({ ...EXERCISE, task: null });
  },
  async puzzle(puzzle = PUZZLES[0]) {
    const { openPuzzle } = await import('../../../src/page/screens/learn/puzzle-session');
    return openPuzzle(puzzle);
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

function wait(session, seconds) {
  for (let frame = 0; frame < 60 * seconds; frame++) session.advance(1000 / 60);
  return session.state.value;
}

const boardOf = (session) => formatBoard(session.round.sides[0].board);
const linksMarked = (session) => session.guide().marks?.map(({ link }) => link) ?? [];

test.each(Object.keys(SESSIONS))('Mute works in the %s, on the keyboard and on a gamepad', async (kind) => {
  const session = await SESSIONS[kind]();
  tap({ session }, 'KeyM');
  expect(page.preferences.value.muted).toBe(true);
  for (const type of ['down', 'held', 'up']) page.routeControl(session, { code: 'Pad8', type, pad: 0 });
  expect(page.preferences.value.muted).toBe(false);
});

describe('an exercise', () => {
  test.each([
    ['U', null],
    ['UDDT', null],
    ['DUDUU', null],
    [`${'LR'.repeat(20)}U`, null],
    ['DD', 'sent'],
  ])('judges %s by what it does on the board', async (pressed, missed) => {
    const session = await SESSIONS.exercise();
    press(session, pressed);
    expect(session.state.value.verdict).toBeNull();
    expect(wait(session, 3)).toMatchObject({ phase: 'judged', verdict: { missed } });
  });

  test('gives its hint in stages: the colour, the marbles, the next key', async () => {
    const session = await SESSIONS.exercise();
    press(session, 'L');
    const stages = Array.from({ length: 4 }, () => {
      tap({ session }, 'KeyH');
      return [linksMarked(session), session.guide().keys];
    });
    expect(stages).toEqual([
      [Array(BOARD.split('R').length - 1).fill(null), ''],
      [[1, 1, 1, 2, 2, 2], ''],
      [[1, 1, 1, 2, 2, 2], 'R'],
      [[], ''],
    ]);
  });

  test('says of the next key what its arrow shows, for a finger and for keys', async () => {
    const { describeHint } = await import('../../../src/page/ui/exercise/status');
    const session = await SESSIONS.exercise();
    for (let times = 0; times < 3; times++) tap({ session }, 'KeyH');
    session.input.pointerDown(0, 1, { x: 0, y: 0 }, 'touch');
    session.input.pointerUp(0, 1, false);
    expect([session.guide().keys, describeHint(session)]).toEqual([
      'RRU',
      'Hint: follow the green arrow. Drag its column up.',
    ]);
    press(session, 'R');
    expect([session.guide().keys, describeHint(session)]).toEqual([
      'R',
      'Hint: follow the green arrow. Move right.',
    ]);
  });

  test('numbers a running chain link by link', async () => {
    const session = await SESSIONS.exercise();
    press(session, 'U');
    const shown = [0.1, 0.7, 1].map((seconds) => wait(session, seconds) && linksMarked(session));
    expect(shown).toEqual([[1, 1, 1, 2, 2, 2], [2, 2, 2], []]);
  });

  test('demonstrates its solution without judging it, and then shows the board again', async () => {
    const session = await SESSIONS.exercise();
    press(session, 'LR');
    session.demonstrate();
    press(session, 'DD');
    expect(wait(session, 2)).toMatchObject({ phase: 'showing', keys: 'U', verdict: null });
    expect(session.guide().marks.filter(({ falls }) => falls)).toHaveLength(3);
    wait(session, 2.2);
    expect(session.round.sides[0].sent).toBe(4);
    expect([wait(session, 3).keys, boardOf(session)]).toEqual(['', BOARD]);
    session.restart();
    expect(session.state.value.phase).toBe('trying');
  });
});

describe('the free board', () => {
  test('holds a run until it is set off, plays on, and undoes across the chain', async () => {
    const session = await SESSIONS.freeBoard();
    press(session, 'U');
    expect([wait(session, 5).phase, linksMarked(session)]).toEqual(['held', [1, 1, 1, 2, 2, 2]]);
    tap({ session }, 'Backspace');
    expect(boardOf(session)).toBe(BOARD);
    press(session, 'DUU');
    session.setOff();
    expect([wait(session, 5).phase, session.round.sides[0].cleared >= 6]).toEqual(['trying', true]);
    press(session, 'L');
    for (let times = 0; times < 2; times++) tap({ session }, 'Backspace');
    expect([session.state.value.keys, boardOf(session)]).toEqual(['DU', BOARD]);
  });

  test('has a hint for the board as it stands', async () => {
    const session = await SESSIONS.freeBoard();
    press(session, 'RRUULUULLD');
    for (let times = 0; times < 3; times++) tap({ session }, 'KeyH');
    const promised = Math.max(...linksMarked(session));
    while (session.state.value.phase === 'trying') press(session, session.guide().keys[0]);
    expect(session.state.value.verdict.links).toHaveLength(promised);
  });
});

describe('your mistakes', () => {
  const { record } = readReplay(readFileSync('tests/fixtures/v1/coach-try-it.json'));

  async function collect(id = 'played-here') {
    await page.putReplay(page.newLabel(id), record);
    const { keepRecentMistakes } = await import('../../../src/page/screens/coach/keep-mistakes');
    await keepRecentMistakes(new AbortController().signal);
    return page.progress.value.mistakes.open;
  }

  test('come from no replay that someone else played', async () => {
    expect(await collect('0123456789abcdef')).toEqual([]);
  });

  test('come from your own rounds, end only when solved unaided at the first try, and travel in an export', async () => {
    const mistakes = await collect();
    expect(mistakes.length).toBeGreaterThan(3);
    const { openMistake } = await import('../../../src/page/screens/learn/mistake-session');
    const [unaided, hinted, missed] = mistakes.map(openMistake);
    tap({ session: hinted }, 'KeyH');
    // The help is on record at once, so leaving and coming back with the answer solves nothing.
    expect(page.progress.value.mistakes.open[1].tries).toBe(1);
    const { position, task } = missed.exercise;
    const { findRoute } = await import('../../../src/core/ai/shortest');
    const plain = findRoute(position.board, 3);
    expect(judge(position, task, plain).missed).not.toBeNull();
    press(missed, plain);
    missed.restart();
    for (const session of [unaided, hinted, missed]) press(session, session.exercise.solution);
    const kept = page.progress.value.mistakes;
    expect([kept.solved, kept.open.slice(0, 3).map(({ tries }) => tries)]).toEqual([
      [mistakes[0].board],
      [1, 1, 0],
    ]);

    const exported = await page.exportBackup();
    page = await firstVisit();
    await give(page, exported);
    expect(page.progress.value.mistakes).toEqual(kept);
  });
});

describe('a puzzle', () => {
  test('earns three stars by any shortest solution, saved at the last key and shown after the chain', async () => {
    for (const puzzle of PUZZLES) {
      const session = await SESSIONS.puzzle(puzzle);
      press(session, puzzle.solutions.at(-1));
      expect([page.wholeProgress().puzzles[puzzle.id], session.state.value.verdict]).toEqual([3, null]);
      expect(wait(session, 5).verdict.missed).toBeNull();
    }
  });

  test('earns two stars by following its hint, which never strays from par', async () => {
    for (const puzzle of PUZZLES.filter((_, index) => index % 4 === 3)) {
      const session = await SESSIONS.puzzle(puzzle);
      for (let times = 0; times < 3; times++) tap({ session }, 'KeyH');
      while (session.state.value.phase === 'trying') press(session, session.guide().keys[0]);
      expect([page.wholeProgress().puzzles[puzzle.id], session.keysCounted.length]).toEqual([
        2,
        puzzle.solutions[0].length,
      ]);
    }
  });

  test('stops at a run that misses the five, so that no chain can contradict the verdict', async () => {
    const session = await SESSIONS.puzzle({ id: 'test', task: 'five', board: BOARD, solutions: ['TTT'] });
    press(session, 'UL');
    expect(wait(session, 4)).toMatchObject({ verdict: { missed: 'size' }, keys: 'U' });
    expect(session.round.sides[0].clearing.link).toBe(1);
    tap({ session }, 'Backspace');
    expect([boardOf(session), session.state.value.phase, page.wholeProgress().puzzles]).toEqual([
      BOARD,
      'trying',
      {},
    ]);
  });

  test('counts no key that is blocked, held or taken back', async () => {
    const session = await SESSIONS.puzzle();
    press(session, 'LLLL');
    page.routeControl(session, { code: 'ArrowRight', type: 'down', pad: null });
    expect(wait(session, 2).keys).toBe('L');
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
