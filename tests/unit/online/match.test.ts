import { describe, expect, test } from 'vitest';
import { longestChain } from '../../../src/core/ai/chains';
import { InputLog } from '../../../src/core/online/input-log';
import { LONGEST_PAUSE_MS, PATIENCE_MS, PAUSES_A_MATCH } from '../../../src/core/online/limits';
import { formatReplay } from '../../../src/core/replay/file';
import { readReplay } from '../../../src/core/replay/read';
import { INCOMING_TICKS } from '../../../src/core/rules/timing';
import { FRAME_MS, overhear, playing, recordOf, shown, tickOf, view } from './rooms';

const NAMES = ['Ana', 'Ben'];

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
    expect(view(host).match.wait.seconds).toBe(58);
    const stood = tickOf(host);
    pass(PATIENCE_MS - 4000);
    guest.cut = false;
    pass(2000);
    expect(view(host).match).toMatchObject({ wait: null, ending: null });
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
    pass(1000);
    const text = formatReplay(recordOf(host));
    expect(formatReplay(recordOf(guest))).toBe(text);
    expect(readReplay(text).record).toMatchObject({
      settings: { rows: 9, specials: [['wild'], ['wild']], players: NAMES.map((name) => ({ name })) },
      devices: [[], ['touch']],
      rounds: [{ over: true }],
    });
    expect(view(host).match.ending.how).toBe('played');
    guest.reload();
    expect([view(guest).phase, formatReplay(recordOf(guest))]).toEqual(['ended', text]);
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

  test('is seen again by a player who reloads during it', () => {
    const { host, guest, pass } = playing();
    guest.peer.match.setPausing(true);
    pass(500);
    host.reload();
    pass(2500);
    expect(view(host).match.pause).toMatchObject({ by: 1 });
  });

  test('is one of only a few, reloads or not', () => {
    const { host, guest, pass } = playing();
    const seen = Array.from({ length: PAUSES_A_MATCH + 1 }, () => {
      guest.peer.match.setPausing(true);
      pass(300);
      const { pause } = view(host).match;
      guest.reload();
      pass(1000);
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
    expect(status.match.pausing).toBe(true);
    expect(view(host).match.pause).toBeNull();
  });
});

describe('an input log', () => {
  const logOf = (length, keys) => {
    const log = new InputLog();
    for (const [position, key] of Object.entries(keys)) log.write(Number(position), key);
    log.write(length - 1, null);
    return log;
  };

  test('takes no slice that leaves a gap, or that comes from a log with other keys', () => {
    const [log, longer] = [logOf(20, { 5: 'L' }), logOf(50, { 5: 'L', 25: 'D', 40: 'T' })];
    expect([log.extend(longer.slice(21)), log.length]).toEqual([true, 20]);
    for (const other of [logOf(30, { 5: 'R' }), logOf(30, { 6: 'L' }), logOf(10, {})])
      expect(log.extend(other.slice(8))).toBe(false);
    expect([log.extend(longer.slice(10)), log.slice()]).toEqual([true, longer.slice()]);
  });

  test('is copied whole through slices of any size', () => {
    const [log, copy] = [
      logOf(36_500, { 0: 'L', 1: 'R', 2: 'U', 902: 'D', 36002: 'T', 36009: 'T' }),
      new InputLog(),
    ];
    while (copy.length < log.length) expect(copy.extend(log.slice(copy.length, 2))).toBe(true);
    expect(copy.slice()).toEqual(log.slice());
  });
});
