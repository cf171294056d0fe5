import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { Flow } from '../../../src/core/match/flow';
import { localKeySources } from '../../../src/core/match/local-key-sources';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { startMatch } from '../../../src/core/match/start';
import { racedPart } from '../../../src/core/race/attempt';
import { courseOf, createCourse, startOn } from '../../../src/core/race/course';
import { Ghost } from '../../../src/core/race/ghost';
import { Playback } from '../../../src/core/replay/playback';
import { readReplay } from '../../../src/core/replay/read';
import { KEYS } from '../../../src/core/rules/board';
import { formatBoard } from '../../../src/core/rules/notation';
import { activeSeats } from '../../../src/core/rules/round';
import { playChecked, randomKeyScript, unevenKeyScript } from '../../../tools/simulation/checked-match';
import { anyOptions, SEEDED } from '../support/rounds';

const TICK_MS = 1000 / 60;

function startRace(course, raced = null) {
  const humans = [];
  const flow = new Flow(startMatch(startOn(course), localKeySources(thinkBuiltIn, humans)));
  const ghost = raced && new Ghost(raced, flow.match, course.seat);
  if (ghost) flow.listeners.push(ghost);
  return { flow, ghost, press: (key) => flow.takesKeys && humans[course.seat].press(key) };
}

/** A seat's board after each tick of each round, from a playback that knows nothing of ghosts. */
const boardsOf = ({ record, seat }) =>
  record.rounds.map((_, index) => {
    const [playback, boards] = [Playback.of(record, index), []];
    const note = ({ sides }) => boards.push(formatBoard(sides[seat].board));
    playback.playThrough(note);
    note(playback.round);
    return boards;
  });

/** Plays a race to its end, frame by frame. Returns its record, and the frames in which the ghost was not as recorded. */
function runRace(course, raced, frames) {
  const { flow, ghost, press } = startRace(course, raced);
  const boards = raced && boardsOf({ ...raced, record: racedPart(raced.record) });
  const wrong = [];
  for (let frame = 0; flow.state.phase !== 'match-over'; frame++) {
    const { key, ticks, pauses } = frames[frame % frames.length];
    if (key) press(key);
    if (pauses) {
      flow.setPaused(true);
      flow.advance(500);
      flow.setPaused(false);
    }
    flow.advance(ticks * TICK_MS);
    if (!ghost) continue;
    const { roundNumber, live } = flow.match;
    const round = boards[roundNumber - 1];
    const recorded = round?.[live.round.tick] ?? (round ?? boards.at(-1)).at(-1);
    if (formatBoard(ghost.side.board) !== recorded) wrong.push(flow.match.position);
  }
  return { record: flow.match.record(), wrong };
}

const anyFrames = fc.array(
  fc.record({
    key: fc.constantFrom(null, ...KEYS),
    ticks: fc.oneof({ arbitrary: fc.constant(1), weight: 4 }, fc.double({ min: 0.4, max: 14, noNaN: true })),
    pauses: fc.nat(40).map((draw) => draw === 40),
  }),
  { minLength: 50, maxLength: 200 },
);

test('a ghost changes nothing, and its board is its replay’s at every tick, through pauses and new rounds', () => {
  const stops = fc.constantFrom(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, 200);
  let roundChanges = 0;
  fc.assert(
    fc.property(anyOptions, fc.constantFrom(0, 1), stops, anyFrames, (options, seat, stopsAt, frames) => {
      const players = [HUMAN, bot('exact@100')];
      const settings = createSettings(options.seed, seat === 0 ? players : players.toReversed(), {
        ...options,
        ruleset: 'quick',
      });
      const raced = { record: playChecked(settings, unevenKeyScript, stopsAt), seat };
      // A first frame with a key and no pause makes sure that play goes on.
      const script = [{ key: 'T', ticks: 1, pauses: false }, ...frames];
      const [alone, beside] = [null, raced].map((ghost) => runRace(courseOf(raced), ghost, script));
      expect(beside.wrong).toEqual([]);
      expect(beside.record).toEqual(alone.record);
      roundChanges += beside.record.rounds.length - 1;
    }),
    { ...SEEDED, numRuns: 25 },
  );
  expect(roundChanges).toBeGreaterThanOrEqual(25);
});

describe('every seat of every stored replay can be raced', () => {
  const names = readdirSync('tests/fixtures', { recursive: true }).filter(
    (name) => /\.(json|txt)$/.test(name) && !/export|storage|settings|progress/.test(name),
  );

  test('there are replays of each version', () => {
    expect(new Set(names.map((name) => name.slice(0, 2)))).toEqual(new Set(['v1', 'v2', 'v3']));
  });

  test.each(names)('%s', (name) => {
    const { record } = readReplay(readFileSync(`tests/fixtures/${name}`));
    for (const seat of activeSeats(record.settings.goal)) {
      const own = courseOf({ record, seat });
      // A quick opponent keeps the race short. The ghost does not depend on it.
      const course = createCourse(
        record.settings,
        seat,
        own?.opponents.length === 0 ? [] : [bot('exact@50')],
      );
      const raced = runRace(course, { record, seat }, [{ key: null, ticks: 7, pauses: false }]);
      expect([raced.wrong, raced.record.settings.seed]).toEqual([[], record.settings.seed]);
      expect(raced.record.settings.players[seat]).toEqual(HUMAN);
    }
  });
});

describe('the ghost’s figure', () => {
  const race = (rest, keyScript, stopsAt) => {
    const settings = createSettings('figure', [HUMAN, bot('paper@300')], { ruleset: 'quick', ...rest });
    const raced = { record: playChecked(settings, keyScript, stopsAt), seat: 0 };
    const { flow, ghost } = startRace(courseOf(raced), raced);
    const until = (done) => {
      while (!done(flow.match.live.round)) flow.advance(TICK_MS);
    };
    return { flow, ghost, until, record: raced.record };
  };
  const sideAt = (record, tick) => {
    const playback = Playback.of(record, 0);
    playback.seek(tick);
    return playback.round.sides[0];
  };

  test('is the difference in marbles sent', () => {
    const { ghost, until, record } = race({}, unevenKeyScript);
    until(({ tick }) => tick === 400);
    expect(sideAt(record, 400).sent).toBeGreaterThan(0);
    expect([ghost.lead, ghost.unit]).toEqual([-sideAt(record, 400).sent, 'marbles sent']);
  });

  test('is the difference in free cells in endless practice, and in points in timed practice', () => {
    const endless = race({ goal: { kind: 'endless' } }, unevenKeyScript, 1000);
    endless.until(({ tick }) => tick === 900);
    const held = ({ board, incoming }) =>
      board.columns.flatMap(({ marbles }) => marbles).length + incoming.length;
    expect([endless.ghost.lead, endless.ghost.unit]).toEqual([
      held(sideAt(endless.record, 900)) - held(endless.flow.match.live.round.sides[0]),
      'free cells',
    ]);
    expect(endless.ghost.lead).toBeLessThan(0);
    const timed = race({ goal: { kind: 'timed' } }, unevenKeyScript);
    timed.until(({ tick }) => tick === 900);
    expect([timed.ghost.lead, timed.ghost.unit]).toEqual([-sideAt(timed.record, 900).sent, 'points']);
  });

  test('gives way to a sentence once the ghost has stopped, and the race goes on', () => {
    const { flow, ghost, until } = race({}, randomKeyScript, 130);
    until(({ tick }) => tick === 200);
    expect([ghost.lead, ghost.describeStop()]).toEqual([null, 'It stopped early, at 0:02.']);
    until(() => flow.match.roundNumber === 2);
    expect([ghost.lead, ghost.describeStop()]).toEqual([null, 'It stopped in round 1.']);
  });
});
