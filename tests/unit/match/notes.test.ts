import { expect, test } from 'vitest';
import { playRound, thinkBuiltIn } from '../../../src/core/match/duel';
import { MAX_NOTE_LENGTH, noteAt } from '../../../src/core/match/notes';
import { createRecord } from '../../../src/core/match/record';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { startMatch } from '../../../src/core/match/start';
import { readAnswer } from '../../../src/core/outside/protocol';
import { formatReplay } from '../../../src/core/replay/file';
import { MAX_NOTES } from '../../../src/core/replay/limits';
import { withinNoteLimit } from '../../../src/core/replay/notes';
import { readReplay } from '../../../src/core/replay/read';
import { formatFragment } from '../../../src/core/replay/url';
import { builtIn } from '../support/rounds';

const settings = createSettings('notes', [bot('paper@100'), bot('level1')], { rows: 9, series: 1 });
const talking = (say) => (question) => ({
  ...thinkBuiltIn(question),
  note: question.seat === 0 ? say(question.view.tick) : undefined,
});
const roundOf = async (think) => (await playRound(settings, 1, think)).record;
const chatty = talking((tick) => `at ${tick}`);

test.each([
  ['two\nlines,\t\x1b[2J \u202etrick ', 'two lines, [2J trick'],
  ['🙂'.repeat(200), '🙂'.repeat(200)],
  ['🙂'.repeat(201), `${'🙂'.repeat(199)}…`],
  ['half \ud83d', 'half'],
  [{ depth: 3 }, ''],
  [undefined, ''],
])('the note %j is kept as %j', (note, kept) => {
  expect(readAnswer({ keys: 'T', note })).toEqual({ keys: 'T', expanded: 0, note: kept });
});

test('a note holds from the tick that it was asked at, however late it came', async () => {
  const { notes } = await roundOf(chatty);
  expect(notes.length).toBeGreaterThan(5);
  expect(notes.map(({ text }) => text)).toEqual(notes.map(({ tick }) => `at ${tick}`));
  expect([noteAt(notes, 1, notes[3].tick - 1), noteAt(notes, 2, 500)]).toEqual([notes[2].text, '']);
  const late = (question) => new Promise((resolve) => setImmediate(resolve, chatty(question)));
  expect((await roundOf(late)).notes).toEqual(notes);
});

test('a note that is repeated is kept once, and a plan without one ends it', async () => {
  const { notes } = await roundOf(talking((tick) => (tick < 200 ? 'same' : undefined)));
  expect(notes.map(({ text }) => text)).toEqual(['same', '']);
});

test('a take-over keeps the notes before it, and ends the last', async () => {
  const record = createRecord(settings, [await roundOf(chatty)]);
  const match = startMatch(
    { kind: 'branched', record, roundIndex: 0, tick: 200, players: [HUMAN, bot('idle')] },
    builtIn,
  );
  match.live.step();
  const before = record.rounds[0].notes.filter(({ tick }) => tick < 200);
  expect(match.record().rounds[0].notes).toEqual([...before, { tick: 200, seat: 1, text: '' }]);
});

test('a replay with more notes than it holds, each as large as can be, opens with the first of them', async () => {
  const notes = Array.from({ length: MAX_NOTES + 1 }, (_, tick) => ({
    tick,
    seat: 1,
    text: '🙂'.repeat(MAX_NOTE_LENGTH),
  }));
  const record = createRecord(settings, [{ ...(await roundOf(chatty)), notes }]);
  for (const text of [formatReplay(record), formatFragment(record)])
    expect(readReplay(text).record.rounds[0].notes).toEqual(notes.slice(0, MAX_NOTES));
  expect(() => readReplay(formatReplay(record).replace('🙂', '!'))).toThrow(/checksum/);
});

test('in the longest series, notes give way to keys', () => {
  const keys = '3L'.repeat(12_000);
  const rounds = Array(250).fill({ keys: [keys, keys], notes: Array(100).fill({ text: 'x' }) });
  expect(withinNoteLimit(rounds).flatMap(({ notes = [] }) => notes)).toHaveLength(107);
});
