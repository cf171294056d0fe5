import { describe, expect, test } from 'vitest';
import { longestChain } from '../../../src/core/ai/chains';
import { InputLog } from '../../../src/core/online/input-log';
import { LONGEST_PAUSE_MS, PATIENCE_MS, PAUSES_A_MATCH } from '../../../src/core/online/limits';
import { describeEnding, describeScore, headlineOf } from '../../../src/core/online/words';
import { formatReplay } from '../../../src/core/replay/file';
import { readReplay } from '../../../src/core/replay/read';
import { INCOMING_TICKS } from '../../../src/core/rules/timing';
import { FRAME_MS, overhear, playing, recordOf, shown, tickOf, view } from './rooms';

const NAMES = ['Ana', 'Ben'];
const endingsOf = (...machines) => machines.map((machine) => view(machine).match.ending);

describe('the own board', () => {
  test('takes a key on the next frame, and the other sees it later', () => {
    const { host, guest, hands, pass } = playing({ delayMs: 300 });
    const cursors = () => [host, guest].map((machine) => shown(machine).sides[0].board.cursor);
    hands[0].press('L');
    pass(FRAME_MS);
    expect(cursors()).toEqual([1, 2]);
    pass(700);
    expect(cursors()).toEqual([1, 1]);
  });

  test('runs exactly as far ahead as a sent marble waits, then says that it is waiting, and goes on', () => {
    const { host, guest, pass } = playing();
    guest.cut = true;
    pass(3000);
    expect(tickOf(host) - recordOf(host).rounds[0].ticks).toBe(INCOMING_TICKS);
    expect(view(host).match.waitSeconds).toBe(58);
    const stood = tickOf(host);
    pass(PATIENCE_MS - 4000);
    guest.cut = false;
    pass(2000);
    expect(view(host).match).toMatchObject({ waitSeconds: null, ending: null });
    expect(tickOf(host)).toBeGreaterThan(stood + 60);
  });

  test.each([0.975, 1.025])('never waits at 300 ms, though the other clock runs at %f', (rate) => {
    const { host, guest, pass } = playing({ delayMs: 300, jitterMs: 40 });
    guest.rate = rate;
    pass(50_000, () => [host, guest].some(({ peer }) => peer.match.flow.lockstep.heldTicks > 0));
    expect(tickOf(host)).toBeGreaterThan(2900);
    expect(Math.abs(tickOf(host) - tickOf(guest))).toBeLessThan(8);
  });
});

describe('an ending', () => {
  test('played out is one ordinary replay for both, with their names and devices', () => {
    const room = playing({ rows: 9, specials: [['wild'], ['wild']] });
    const { host, guest, hands, pass } = room;
    [host.peer.name, guest.peer.name] = NAMES;
    host.peer.match.resign();
    room.begin();
    for (const key of longestChain(shown(guest).sides[1].board, 6).keys) hands[1].press(key);
    guest.peer.match.flow.match.devices[1].add('touch');
    pass(200_000, () => !host.peer.inPlay && !guest.peer.inPlay);
    const text = formatReplay(recordOf(host));
    expect(formatReplay(recordOf(guest))).toBe(text);
    expect(readReplay(text).record).toMatchObject({
      settings: { rows: 9, specials: [['wild'], ['wild']], players: NAMES.map((name) => ({ name })) },
      devices: [[], ['touch']],
      rounds: [{ over: true }],
    });
    expect(view(host).match.ending.how).toBe('played');
    guest.reload();
    expect(view(guest).match).toEqual(view(host).match);
  });

  test('by resigning wins it for the other, and the score runs on through rematches', () => {
    const { host, guest, join, pass, begin } = playing({ delayMs: 300, lost: 0.2 });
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
    for (const machine of [host, guest, watcher]) {
      const { ending, score } = view(machine).match;
      expect([headlineOf(ending, NAMES), describeEnding(ending, NAMES), describeScore(score, NAMES)]).toEqual(
        ['Ana wins the match', 'Ben resigned.', 'Matches won: Ana 2, Ben 1'],
      );
    }
  });

  test('by both resigning at once is a draw for both', () => {
    const { host, guest, pass } = playing({ delayMs: 300 });
    for (const { peer } of [host, guest]) peer.match.resign();
    pass(1000);
    expect(endingsOf(host, guest)).toEqual(Array(2).fill({ how: 'resigned', winner: null, by: [0, 1] }));
  });

  test('comes when patience runs out; the replay stands, and whoever returns is told', () => {
    const { host, guest, pass } = playing();
    guest.hidden = true;
    pass(PATIENCE_MS);
    expect(view(host).match).toMatchObject({ ending: null, waitSeconds: 1 });
    pass(2000);
    guest.hidden = false;
    pass(2000);
    const [ending, theirs] = endingsOf(host, guest);
    expect(theirs).toEqual(ending);
    expect(describeEnding(ending, NAMES)).toBe('Ana had no keys from Ben for 60 seconds, so nobody wins it.');
    expect(view(host).match.score).toEqual([0, 0]);
    expect(readReplay(formatReplay(recordOf(host))).record.rounds).toMatchObject([
      { ticks: tickOf(guest), over: false },
    ]);
  });

  test('comes for both within two seconds when their hashes differ', () => {
    const { host, guest, pass } = playing();
    guest.peer.match.flow.match.live.round.sides[0].cleared++;
    pass(2000);
    expect(endingsOf(host, guest)).toMatchObject(Array(2).fill({ how: 'differed', winner: null }));
    expect(readReplay(formatReplay(recordOf(host))).record.rounds[0].ticks).toBeGreaterThan(60);
  });
});

describe('a pause', () => {
  test('stops both boards, is seen by both, and ends by itself with a countdown', () => {
    const { host, guest, pass } = playing();
    guest.peer.match.setPausing(true);
    pass(500);
    const ticks = [host, guest].map(tickOf);
    pass(LONGEST_PAUSE_MS - 1000);
    expect([host, guest].map(tickOf)).toEqual(ticks);
    expect([host, guest].map((machine) => view(machine).match.pause)).toEqual(
      Array(2).fill({ by: 1, seconds: 1 }),
    );
    pass(1000);
    expect(host.peer.match.flow.state).toMatchObject({ paused: false, phase: 'countdown' });
    pass(2000);
    expect(tickOf(host)).toBeGreaterThan(ticks[0]);
  });

  test('is one of only a few, reloads or not', () => {
    const { host, guest, pass } = playing();
    const seen = Array.from({ length: PAUSES_A_MATCH + 1 }, () => {
      guest.peer.match.setPausing(true);
      pass(300);
      const { pause } = view(host).match;
      guest.reload();
      pass(300);
      return pause?.by;
    });
    expect(seen).toEqual([...Array(PAUSES_A_MATCH).fill(1), undefined]);
    expect(view(guest).match.pausesLeft).toBe(0);
  });

  test('that its holder never ends runs out at the other’s machine', () => {
    const room = playing();
    const { host, guest, pass } = room;
    guest.peer.match.setPausing(true);
    const status = overhear(room, guest, host, 'status');
    guest.cut = true;
    pass(LONGEST_PAUSE_MS + 1000, () => host.receive(guest.sender, status));
    expect(status.stance.pausing).toBe(true);
    expect(view(host).match.pause).toBeNull();
  });
});

describe('a tape', () => {
  test('keeps the keys that it has, and takes no slice that leaves a gap', () => {
    const log = new InputLog();
    log.extend({ from: 0, to: 20, keys: '5L' });
    log.extend({ from: 0, to: 30, keys: '5R5U15D20T' });
    log.extend({ from: 31, to: 50, keys: '40T' });
    expect(log.slice()).toEqual({ from: 0, to: 30, keys: '5L20D' });
  });

  test('is copied whole through slices of any size', () => {
    const [log, copy] = [new InputLog(), new InputLog()];
    log.extend({ from: 0, to: 36_500, keys: '0L1R1U900D35100T7T' });
    while (copy.extend(log.slice(copy.length, 2)));
    expect(copy.slice()).toEqual(log.slice());
  });
});
