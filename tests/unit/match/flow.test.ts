import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { createMaster } from '../../../src/core/ai/master/master';
import { planWith } from '../../../src/core/ai/plain-planners';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { Flow } from '../../../src/core/match/flow';
import { localKeySources } from '../../../src/core/match/local-key-sources';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { startMatch } from '../../../src/core/match/start';
import { formatReplay } from '../../../src/core/replay/file';
import { readReplay } from '../../../src/core/replay/read';
import { KEYS } from '../../../src/core/rules/board';
import { SPECIALS } from '../../../src/core/rules/specials';
import { builtIn, finish, freshMatch } from '../support/rounds';

const FRAME_MS = 1000 / 60;
const master = createMaster({ width: 20, horizon: 10 });
const think = (question) =>
  question.name === 'master' ? planWith(master, question.view, question.depth) : thinkBuiltIn(question);

/** One more kind of source. Its keys depend on the tick alone, so that a break cannot change them. */
const distant = {
  keyFor: (_side, tick) => (tick % 7 === 0 ? KEYS[((tick * tick) % 997) % 5] : null),
};
const createSource = (thinker) => (player, place) =>
  player.kind === 'human' ? distant : localKeySources(thinker)(player, place);

/** Through a file, as a match that is quit and continued goes. */
const resumed = (match, seats) =>
  startMatch({ kind: 'resumed', record: readReplay(formatReplay(match.record())).record }, seats);

const flowOf = (opponent, rest, speed) =>
  new Flow(freshMatch(createSettings('flow', [HUMAN, bot(opponent)], rest)), speed);

function advanceUntil(flow, done) {
  let frames = 0;
  for (; !done(flow.state); frames++) flow.advance(FRAME_MS);
  return Math.round((frames * FRAME_MS) / 100) / 10;
}

describe('a match that is paused, quit and resumed at random ticks ends as an unbroken one', () => {
  test.each([
    ['a bot with a pause', [HUMAN, bot('level4')], { wins: 3, rows: 9 }],
    [
      'master, with special marbles',
      [bot('master@300'), bot('paper@500,300')],
      { specials: [SPECIALS, SPECIALS] },
    ],
    [
      'bots whose plans often end with no match',
      [bot('paper@150'), bot('exact@400,100')],
      { depth: 1, wins: 1 },
    ],
    ['an idle bot', [bot('idle'), HUMAN], { wins: 1, rows: 9 }],
    ['a bonus round', [bot('novice'), bot('idle')], { goal: { kind: 'quota', quota: 60 } }],
  ])('%s', async (seed, players, rest) => {
    const settings = createSettings(seed, players, rest);
    const random = seedrandom.alea(seed);
    const late = createSource((question) =>
      random() < 0.5 ? think(question) : Promise.resolve(think(question)),
    );
    const breaks = { pauses: 0, resumes: 0 };
    let flow = new Flow(freshMatch(settings, late));
    while (flow.state.phase !== 'match-over') {
      flow.advance(random() * 250);
      await null;
      const roll = flow.state.verdict === null ? random() : 1;
      if (roll < 0.05) {
        flow.setPaused(true);
        expect(flow.advance(5000)).toEqual([]);
        flow.setPaused(false);
        breaks.pauses++;
      } else if (roll < (flow.state.phase === 'round-over' ? 0.3 : 0.08)) {
        flow = new Flow(resumed(flow.match, late));
        breaks.resumes++;
      }
    }
    expect(flow.match.record()).toEqual(finish(freshMatch(settings, createSource(think))));
    expect(Math.min(breaks.pauses, breaks.resumes)).toBeGreaterThan(5);
  });

  test.each(['paper@100,150', 'master@150'])(
    '%s, from every single tick, while its step delay changes',
    (name) => {
      const settings = createSettings('every', [bot(name), bot('exact@100')], { depth: 3 });
      const play = (between) => {
        let match = freshMatch(settings, createSource(think));
        for (let tick = 0; tick < 250; tick++) {
          if (tick % 70 === 0) match.setPlayer(0, { ...bot(name), stepMs: 50 + tick });
          match = between(match);
          match.live.step();
        }
        return match.record();
      };
      expect(play((match) => resumed(match, createSource(think)))).toEqual(play((match) => match));
    },
  );
});

test('resuming asks a bot only for its latest plan', () => {
  const match = freshMatch(createSettings('long', [bot('exact'), bot('exact@400')]));
  while (match.live.round.tick < 3000) match.live.step();
  const asked = [];
  resumed(
    match,
    localKeySources((question) => asked.push(question) && thinkBuiltIn(question)),
  ).live.prepare();
  expect(asked.map(({ seat }) => seat)).toEqual([0, 1]);
});

test('a decided match cannot be resumed, and so cannot count twice', () => {
  const { match } = flowOf('paper@50', { wins: 1 });
  finish(match);
  expect(() => resumed(match, builtIn)).toThrow(/already decided/);
});

test('listeners hear each countdown and round, and one verdict', () => {
  const flow = flowOf('paper@50');
  const heard = [];
  flow.listeners.push({
    counted: (count) => heard.push(count),
    roundEnded: ({ winner }) => heard.push(`seat ${winner}`),
    decided: (verdict) => heard.push(verdict),
  });
  const secondsUntil = (wanted) => advanceUntil(flow, ({ phase }) => phase === wanted);
  const seconds = ['playing', 'round-over', 'countdown', 'playing', 'round-over', 'match-over'].map(
    secondsUntil,
  );
  expect(seconds).toEqual([1.8, expect.any(Number), 3.2, 1.8, expect.any(Number), 1.3]);
  flow.advance(10_000);
  expect(heard).toEqual([3, 2, 1, 0, 'seat 1', 3, 2, 1, 0, 'seat 1', { winner: 1, noRecord: null }]);
});

test('after a pause the round waits a moment, unless a key is pressed', () => {
  const flow = flowOf('idle');
  const { round, sources } = flow.match.live;
  advanceUntil(flow, () => round.tick === 5);
  flow.setPaused(false);
  expect(advanceUntil(flow, () => round.tick === 6)).toBe(0.6);
  flow.setPaused(false);
  sources[0].press('L');
  expect(flow.advance(FRAME_MS)).toMatchObject([{ type: 'key', key: 'L' }]);
});

test('a decided match cannot be paused, and keys still being pressed hold back its result', () => {
  const flow = flowOf('paper@50', { wins: 1 });
  advanceUntil(flow, ({ verdict }) => verdict !== null);
  flow.setPaused(true);
  for (let frame = 0; frame < 300; frame++) {
    flow.advance(FRAME_MS);
    flow.holdResult();
  }
  expect(flow.state).toMatchObject({ phase: 'round-over', paused: false });
  expect(advanceUntil(flow, ({ phase }) => phase === 'match-over')).toBeLessThan(0.8);
});

test('a bot that fails stops the clock, and listeners hear of it once', async () => {
  const broken = localKeySources(() => Promise.reject(new Error('No worker')));
  const flow = new Flow(freshMatch(createSettings('fail', [HUMAN, bot('paper@500')]), broken));
  const errors = [];
  flow.listeners.push({ failed: ({ message }) => errors.push(message) });
  for (let frame = 0; frame < 50; frame++) await flow.advance(100);
  expect([flow.match.live.round.tick, errors]).toEqual([30, ['No worker']]);
});

test.each([
  [null, {}, () => undefined],
  ['Played with hints', {}, ({ match }) => match.aids.add('hints')],
  ['The bot’s pace changed on the way', {}, (flow) => flow.setPace(1, { stepMs: 60, pauseMs: 0 })],
  ['The bot’s pace changed on the way', {}, (flow) => flow.setPace(1, { stepMs: 50, pauseMs: 100 })],
  // 55 ms and 50 ms are both three ticks.
  [null, {}, (flow) => flow.setPace(1, { stepMs: 55, pauseMs: 0 })],
  ['The depth cap was lowered', { depth: 14 }, () => undefined],
  ['This was not the standard board', { goal: { kind: 'endless' }, rows: 9 }, () => undefined],
  [null, { goal: { kind: 'quota', quota: 40 }, rows: 9 }, () => undefined],
])('the verdict’s reason for no record is %s with %j', (noRecord, rest, meddle) => {
  const flow = flowOf('paper@50', { wins: 1, ...rest });
  meddle(flow);
  advanceUntil(flow, ({ verdict }) => verdict !== null);
  expect(flow.state.verdict.noRecord).toBe(noRecord);
});
