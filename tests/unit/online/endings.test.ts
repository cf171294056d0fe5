import { describe, expect, test } from 'vitest';
import { longestChain } from '../../../src/core/ai/chains';
import { reviewRound } from '../../../src/core/coach/review';
import { describeVerdict } from '../../../src/core/coach/words';
import { summariseEnding } from '../../../src/core/match/ending';
import { decidingRound, scoreOf } from '../../../src/core/match/record';
import { startMatch } from '../../../src/core/match/start';
import { CONFIRM_MS, PATIENCE_MS } from '../../../src/core/online/limits';
import {
  describeLeaving,
  describeScore,
  describeWait,
  explainEnding,
  headlineOf,
  whyNoRematch,
} from '../../../src/core/online/words';
import { digestOf } from '../../../src/core/replay/entry';
import { formatReplay } from '../../../src/core/replay/file';
import { readReplay } from '../../../src/core/replay/read';
import { formatFragment } from '../../../src/core/replay/url';
import { playing, recordOf, shown, tickOf, view } from './rooms';

const NAMES = ['Ana', 'Ben'];
const named = (options) => playing({ names: NAMES, ...options });
const endingsOf = (...machines) => machines.map((machine) => view(machine).match.ending);
const said = (machine) => [
  headlineOf(view(machine).match.ending, NAMES),
  explainEnding(view(machine), view(machine).match),
];
const waitText = (machine) => describeWait(view(machine), view(machine).match.wait);

describe('resigning', () => {
  test('while ahead loses the match, in both replays, the list and the coach', () => {
    const { host, guest, hands, pass } = named({ wins: 2, rows: 9 });
    for (const key of longestChain(shown(host).sides[0].board, 6).keys) hands[0].press(key);
    pass(400_000, () => host.peer.match.flow.match.roundNumber === 2 && tickOf(host) > 120);
    const leader = scoreOf(recordOf(host).rounds).indexOf(1);
    const [loser, victor] = leader === 0 ? NAMES : NAMES.toReversed();
    [host, guest][leader].peer.match.resign();
    pass(2000);
    expect(formatReplay(recordOf(host))).toBe(formatReplay(recordOf(guest)));
    const { record } = readReplay(formatFragment(recordOf(host)));
    expect(digestOf(record)).toMatchObject({
      decided: true,
      ending: { how: 'resigned', winner: 2 - leader },
    });
    expect(summariseEnding(record.ending, NAMES)).toBe(`${victor} won, ${loser} resigned`);
    const verdictOn = (round) => describeVerdict(reviewRound(record, round), NAMES);
    expect(verdictOn(decidingRound(record))).not.toMatch(/ lost /);
    expect(verdictOn(0)).toMatch(`${loser} resigned, so ${victor} won the match. ${victor} lost this round`);
    const branch = { kind: 'branched', record, roundIndex: 1, tick: 10, players: record.settings.players };
    expect(startMatch(branch, () => ({ keyFor: () => null })).record().ending).toBeUndefined();
  });

  test('wins it for the other, and the score runs on through rematches', () => {
    const { host, guest, join, pass, begin } = named({ delayMs: 300, lost: 0.2 });
    const seeds = new Set();
    for (const loser of [guest, host, guest]) {
      begin();
      seeds.add(recordOf(host).settings.seed);
      loser.peer.match.resign();
      pass(5000);
      expect(recordOf(guest).rounds).toEqual(recordOf(host).rounds);
    }
    const watcher = join('watcher');
    pass(5000);
    expect(seeds.size).toBe(3);
    for (const machine of [host, guest, watcher])
      expect([...said(machine), describeScore(view(machine).match.score, NAMES)]).toEqual([
        'Ana wins the match',
        'Ben resigned, so Ana won the match.',
        'Matches won: 2 by Ana, 1 by Ben',
      ]);
  });

  test('at the same moment gives one result, and neither page ever shows another', () => {
    const { host, guest, pass } = named({ delayMs: 400 });
    for (const { peer } of [host, guest]) peer.match.resign();
    const seen = new Set();
    pass(3000, () =>
      endingsOf(host, guest).forEach((ending) => void (ending && seen.add(JSON.stringify(ending)))),
    );
    expect([seen.size, ...endingsOf(host, guest).map(({ how }) => how)]).toEqual([1, 'resigned', 'resigned']);
  });

  test('stays settled for a page that crashes, and then finds a rival claim that came too late', () => {
    const { host, guest, pass } = named({ delayMs: 400 });
    const stored = guest.peer.save();
    Object.assign(host.peer, { receive() {}, receiveReport() {} });
    guest.peer.match.resign();
    pass(2000);
    host.peer.match.resign();
    pass(1000);
    const before = view(guest).match.ending;
    guest.reload(stored);
    pass(3000);
    expect([before, view(guest).match.ending]).toEqual(Array(2).fill({ how: 'resigned', winner: 1 }));
  });

  test('and leaving while the other is away is what the other finds, at once and with no rematch', () => {
    const { host, guest, pass } = named({ delayMs: 200 });
    guest.cut = true;
    pass(2000);
    host.peer.match.resign();
    pass(1500);
    host.peer.leave();
    pass(500);
    host.closed = true;
    guest.cut = false;
    pass(1000);
    expect([said(host), said(guest)]).toEqual(
      Array(2).fill(['Ben wins the match', 'Ana resigned, so Ben won the match.']),
    );
    expect(whyNoRematch(view(guest))).toBe('The host has left, so this room is closed.');
  });

  test('with no connection names no winner until the other has heard', () => {
    const { host, guest, pass } = named();
    host.cut = true;
    host.peer.match.resign();
    pass(CONFIRM_MS - 100);
    expect([view(host).phase, recordOf(host).ending.how]).toEqual(['confirming', 'cut-off']);
    pass(200);
    expect(said(host)[1]).toMatch(/^You resigned, but Ben has not confirmed it, so no result is known here/);
    host.cut = false;
    pass(2000);
    expect(endingsOf(host, guest)).toEqual(Array(2).fill({ how: 'resigned', winner: 2 }));
  });
});

describe('going away', () => {
  test.each(['hidden', 'cut', 'asleep'])(
    'for a minute (%s) loses the match, and whoever returns is told',
    (flag) => {
      const { host, guest, pass } = named();
      guest[flag] = true;
      pass(20_000);
      expect(waitText(host)).toMatch(/^Ben has 4[12] s to come back, or you win the match\.$/);
      pass(PATIENCE_MS - 20_000);
      expect(view(host).match.ending).toBeNull();
      pass(5000);
      guest[flag] = false;
      pass(2000);
      expect([said(host), said(guest)]).toEqual(
        Array(2).fill([
          'Ana wins the match',
          'Ben went away and did not come back in time, so Ana won the match.',
        ]),
      );
      expect(readReplay(formatReplay(recordOf(guest))).record.ending).toEqual({
        how: 'abandoned',
        winner: 1,
      });
    },
  );

  test('has its result shown before a visitor who waits is given the seat', () => {
    const { host, guest, join, pass } = named();
    const visitor = join('guest');
    guest.closed = true;
    pass(2 * PATIENCE_MS, () => view(host).match.settled);
    pass(CONFIRM_MS / 2);
    expect(view(host).match.ending).toEqual({ how: 'abandoned', winner: 1 });
    pass(CONFIRM_MS);
    expect([view(host).phase, host.peer.config.guest]).toEqual(['lobby', visitor.peer.id]);
  });

  test('is not escaped because the one who waits reloads', () => {
    const { host, guest, pass } = named();
    guest.closed = true;
    pass(20_000);
    host.reload();
    pass(PATIENCE_MS + 2000);
    expect(view(host).match.ending).toEqual({ how: 'abandoned', winner: 1 });
  });

  test('by both ends a watcher’s wait, and wins nothing for whoever is back first', () => {
    const { host, guest, join, pass } = named();
    const watcher = join('watcher');
    pass(2000);
    for (const machine of [host, guest]) machine.asleep = true;
    const late = join('watcher');
    pass(10_000);
    expect([view(watcher).phase, view(late).phase]).toEqual(['playing', 'catching-up']);
    pass(PATIENCE_MS);
    expect([view(watcher).phase, view(late).phase]).toEqual(['deserted', 'deserted']);
    guest.asleep = false;
    pass(1000);
    expect(view(guest).match.ending).toEqual({ how: 'cut-off', winner: null });
  });

  test('lets the one who waits leave without resigning', () => {
    const { host, guest, pass } = named();
    expect(describeLeaving(view(guest))).toMatch(/^You resign the match/);
    host.cut = true;
    pass(7000);
    expect(describeLeaving(view(guest))).toMatch(/^The match is cut off/);
    guest.peer.leave();
    pass(500);
    guest.closed = true;
    host.cut = false;
    pass(1000);
    expect(said(host)).toEqual(['The match was cut off', 'Play could not go on, so nobody wins it.']);
  });
});

test.each([
  ['is dead', () => null],
  ['has restarted, and the other cannot reach it', (network) => network.startRelay()],
])('nobody is blamed, or promised a win, when the relay %s', (_, next) => {
  const { host, guest, network, pass } = named();
  network.relay.lines.clear();
  network.relay = next(network);
  guest.cut = true;
  pass(30_000);
  expect(waitText(host)).toMatch(/^The match is held for up to/);
  pass(35_000);
  expect(view(host).match).toMatchObject({ ending: { how: 'cut-off' }, settled: false });
  network.relay ??= network.startRelay();
  guest.cut = false;
  pass(3000);
  for (const machine of [host, guest])
    expect(view(machine).match).toMatchObject({ ending: { how: 'cut-off' }, settled: true });
});

test('a watcher who hears the result without the last keys is shown no boards with a false score', () => {
  const { host, hands, join, pass } = named({ rows: 9 });
  for (const key of longestChain(shown(host).sides[0].board, 6).keys) hands[0].press(key);
  const watcher = join('watcher');
  pass(3000);
  const { receive } = watcher;
  watcher.receive = (from, message) => message.kind === 'status' && receive.call(watcher, from, message);
  pass(400_000, () => view(host).phase === 'ended');
  pass(3000);
  expect([view(watcher).match.ending, watcher.peer.match.flow]).toEqual([view(host).match.ending, null]);
  watcher.receive = receive;
  pass(5000);
  expect(watcher.peer.match.flow.match.record().rounds).toEqual(recordOf(host).rounds);
});

test('hashes that differ stop the match for both within two seconds', () => {
  const { host, guest, pass } = playing();
  guest.peer.match.flow.match.live.round.sides[0].cleared++;
  pass(2000);
  expect(endingsOf(host, guest)).toEqual(Array(2).fill({ how: 'differed', winner: null }));
  expect(readReplay(formatReplay(recordOf(host))).record.rounds[0].ticks).toBeGreaterThan(60);
});

describe('a page that has lost keys takes them back', () => {
  const pressFor = ({ hands, pass }, seat, key, ms) => {
    for (let left = ms; left > 0; left -= 100) {
      hands[seat].press(key);
      pass(100);
    }
  };
  const keysOf = (machine) => recordOf(machine).rounds[0].keys;

  test.each([0, 1])('in seat %i, from storage that is older than the match', (seat) => {
    const room = named({ delayMs: 400 });
    const machine = [room.host, room.guest][seat];
    pressFor(room, seat, 'T', 3000);
    room.pass(1500);
    const before = keysOf(machine)[seat];
    machine.reload(room.inLobby[seat]);
    room.pass(6000);
    expect([view(machine).phase, keysOf(machine)[seat]]).toEqual(['playing', before]);
  });

  test('when a duplicate has played other keys meanwhile', () => {
    const room = named({ delayMs: 400 });
    const { host, guest, pass } = room;
    const stored = guest.peer.save();
    guest.cut = true;
    pressFor(room, 1, 'T', 500);
    const duplicate = room.open(guest.sender, stored);
    pass(4000);
    pressFor(room, 1, 'U', 2000);
    guest.cut = false;
    pass(8000);
    expect([duplicate.closed, view(guest).phase, view(host).phase]).toEqual([true, 'playing', 'playing']);
    expect([keysOf(guest), keysOf(host)[1]]).toEqual([keysOf(host), expect.stringMatching(/^(\d+U)+$/)]);
  });
});
