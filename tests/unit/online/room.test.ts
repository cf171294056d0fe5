import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseAddress } from '../../../src/core/address/address';
import { seatNames } from '../../../src/core/match/names';
import { personNamed, tidyName } from '../../../src/core/match/settings';
import { InputLog } from '../../../src/core/online/input-log';
import { formatRoomFragment, parseRoomFragment } from '../../../src/core/online/join-request';
import { CONFIRM_MS } from '../../../src/core/online/limits';
import { EMPTY_REPORT } from '../../../src/core/online/room-memory';
import { describeOffer } from '../../../src/core/online/words';
import { formatReplay } from '../../../src/core/replay/file';
import { readReplay } from '../../../src/core/replay/read';
import { openRoom, overhear, playing, recordOf, tickOf, view } from './rooms';

describe('the lobby', () => {
  test('starts only when both are ready for the same rules', () => {
    const { host, guest, pass } = openRoom();
    pass(500);
    guest.peer.setReady(true);
    guest.peer.propose({ rows: 5 });
    pass(500);
    expect(view(host).presences).toEqual(['here', 'ready']);
    host.peer.propose({ ruleset: 'quick', rows: 9, wins: 3, specials: ['bomb'] });
    host.peer.setReady(true);
    pass(500);
    expect(view(guest)).toMatchObject({ presences: ['ready', 'here'], match: null });
    expect(describeOffer(view(guest).offer)).toBe(
      'Quick rules · First to 3 rounds · 9 rows · special marbles: bomb',
    );
    guest.peer.setReady(true);
    pass(500);
    expect(recordOf(guest).settings).toMatchObject({
      seed: 'room',
      ruleset: 'quick',
      rows: 9,
      wins: 3,
      specials: [['bomb'], ['bomb']],
    });
  });

  test('asks a ready guest again when the host changes only the rule set', () => {
    const { host, guest, pass } = openRoom();
    pass(500);
    guest.peer.setReady(true);
    pass(500);
    host.peer.propose({ ruleset: 'quick' });
    host.peer.setReady(true);
    pass(500);
    expect(view(guest)).toMatchObject({ presences: ['ready', 'here'], match: null });
  });

  test('does not start with a guest who was ready and has gone, and frees the seat', () => {
    const { host, guest, join, pass } = openRoom();
    pass(500);
    guest.peer.setReady(true);
    pass(500);
    guest.cut = true;
    pass(5500);
    host.peer.setReady(true);
    pass(500);
    expect(view(host)).toMatchObject({ presences: ['ready', 'away'], match: null });
    pass(6000);
    expect(view(host).presences[1]).toBe('empty');
    const next = join('guest');
    pass(500);
    guest.cut = false;
    pass(1500);
    expect([view(guest).phase, view(next).phase]).toEqual(['full', 'lobby']);
    next.closed = true;
    pass(12_000);
    expect([view(guest).phase, host.peer.config.guest]).toEqual(['lobby', guest.peer.id]);
  });

  test('starts no match on a page that is hidden, and a hidden host is still found', () => {
    const { host, guest, join, pass } = openRoom();
    pass(500);
    host.peer.setReady(true);
    host.hidden = true;
    pass(120_000);
    guest.peer.setReady(true);
    const watcher = join('watcher');
    pass(10_000);
    expect([guest, watcher].map(view)).toMatchObject(
      Array(2).fill({ phase: 'lobby', presences: ['away', 'ready'] }),
    );
    host.hidden = false;
    pass(1000);
    expect(view(guest).phase).toBe('playing');
  });

  test('is closed for whoever comes after its host has left, and not found if they only went', () => {
    const phaseAfter = (going) => {
      const { host, join, pass } = openRoom();
      pass(500);
      going(host.peer);
      pass(500);
      host.closed = true;
      pass(60_000);
      const late = join('guest');
      pass(6000);
      return view(late).phase;
    };
    expect([phaseAfter((peer) => peer.leave()), phaseAfter(() => undefined)]).toEqual([
      'closed',
      'not-found',
    ]);
  });

  test('takes a guest who leaves in play as resigning, and gives the next a clean score', () => {
    const { host, guest, join, pass } = playing();
    guest.peer.leave();
    pass(500);
    guest.closed = true;
    expect(view(host)).toMatchObject({ presences: ['here', 'left'], match: { score: [1, 0] } });
    const next = join('guest');
    pass(CONFIRM_MS + 1000);
    for (const { peer } of [host, next]) peer.setReady(true);
    pass(500);
    expect(view(next).match).toMatchObject({ score: [0, 0], ending: null });
  });

  test('seats no guest of another version, and a guest knows a host of one', () => {
    const room = openRoom();
    const { host, guest, join } = room;
    const [asking, hosting] = [overhear(room, guest, host, 'status'), overhear(room, host, guest, 'status')];
    for (const version of [{ rules: 99 }, { protocol: 99 }]) {
      const [other, visitor] = [join('host'), join('guest')];
      other.peer.receiveReport(EMPTY_REPORT);
      other.receive(guest.sender, { ...asking, ...version });
      visitor.receive(host.sender, { ...hosting, ...version });
      expect([other.peer.config.guest, visitor.peer.config, visitor.peer.mismatched]).toEqual([
        null,
        null,
        true,
      ]);
    }
    expect(guest.peer.mismatched).toBe(false);
  });
});

describe('in play', () => {
  test('only the seat’s holder presses its keys or resigns it, and only in due form', () => {
    const room = playing();
    const { host, guest, join, pass } = room;
    const [third, watcher] = [join('guest'), join('watcher')];
    const [keys, status] = ['keys', 'status'].map((kind) => overhear(room, guest, host, kind));
    const forged = new InputLog();
    forged.write(tickOf(guest) + 49, 'T');
    const [pressing, to] = [{ ...keys, ...forged.slice() }, forged.length];
    const resigning = {
      ...status,
      serial: 1e9,
      match: { ...status.match, claims: [null, { how: 'resigned', winner: 1, position: 0 }] },
    };
    for (const sender of [third.sender, watcher.sender, { ...guest.sender, role: 'watcher' }, null])
      for (const message of [pressing, resigning]) host.receive(sender, message);
    for (const slip of [{ keys: '5X' }, { to: 1e9 }, { to: to + 0.5 }, { match: 2 }, { kind: 'move' }])
      host.receive(guest.sender, { ...pressing, ...slip });
    pass(2000);
    expect([view(third).phase, third.peer.match, host.peer.inPlay]).toEqual(['full', null, true]);
    expect(recordOf(host).rounds[0].keys).toEqual(['', '']);
    host.receive(guest.sender, resigning);
    expect(host.peer.inPlay).toBe(false);
  });

  test('a late watcher skips to the present, in a later round too', () => {
    const { host, hands, join, pass } = playing({ wins: 2, rows: 9 });
    hands[0].press('T');
    pass(200_000, () => host.peer.match.flow.match.roundNumber === 2 && tickOf(host) > 600);
    const watcher = join('watcher');
    // It is never shown a round that is over, such as the first at 0–0.
    pass(2500, () => watcher.peer.match?.flow && expect(recordOf(watcher).rounds).toHaveLength(2) && false);
    expect(recordOf(watcher).rounds[0]).toEqual(recordOf(host).rounds[0]);
    expect(tickOf(host) - tickOf(watcher)).toBeLessThan(30);
  });
});

test.each([
  ['  Ana \t Maria\n', 'Ana Maria'],
  ['\u202eBen\u001b[2J', 'Ben[2J'],
  ['<img src=x>', '<img src=x>'],
  [`${'a'.repeat(19)}😀`, 'a'.repeat(19)],
  ['\u200b', ''],
])('the name %j is shown as %j', (typed, name) => expect(tidyName(typed)).toBe(name));

test.each([
  [
    ['Ana', ''],
    ['Ana', 'Player 2'],
  ],
  [
    ['Ana', 'Ana'],
    ['Ana (1)', 'Ana (2)'],
  ],
  [
    ['Ana', 'You'],
    ['Ana', 'You (2)'],
  ],
  [
    ['', 'Player 1'],
    ['Player 1', 'Player 1 (2)'],
  ],
])('players named %j are told apart as %j', (names, shown) =>
  expect(seatNames(names.map(personNamed))).toEqual(shown),
);

test('a stored replay keeps its players’ names', () => {
  const text = readFileSync('tests/fixtures/v2/friends.json', 'utf8');
  const { record } = readReplay(text);
  expect(seatNames(record.settings.players)).toEqual(['Zoë', 'Player 2']);
  expect(readReplay(formatReplay(record)).record).toEqual(record);
});

describe('an address', () => {
  const code = '0123456789abcdef'.repeat(2);

  test.each([`invite=${code}`, `invite=${code}).`, `INVITE%3D${code.toUpperCase()}`, `invite=${code}?utm=1`])(
    '#%s is the invitation',
    (fragment) => expect(formatRoomFragment(parseRoomFragment(fragment))).toBe(`#invite=${code}`),
  );

  test('to a room that was cut short says so', () => {
    expect(parseRoomFragment(`watch=${code}`)).toEqual({ role: 'watcher', code });
    expect(() => parseRoomFragment(`watch=${code.slice(1)}`)).toThrow(/cut short/);
  });

  test('with p2=friend opens a room on its other settings', () => {
    expect(parseAddress('?p2=Friend&rows=9&seed=s', '')).toMatchObject({
      online: true,
      settings: { rows: 9, seed: 's' },
    });
  });

  test.each([
    ['p1=friend', /write p2=friend/],
    ['p2=friend&p1=paper', /p1 is "paper"; with p2=friend it must be human/],
    ['p2=friend&mode=timed', /mode is "timed"/],
  ])('?%s is refused', (query, message) => expect(() => parseAddress(`?${query}`, '')).toThrow(message));
});
