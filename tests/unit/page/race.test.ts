// Playing a seed again, and race links, with the page's real listeners and storage.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { playersAt } from '../../../src/core/match/record';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { attemptOf } from '../../../src/core/race/attempt';
import { courseOf, startOn } from '../../../src/core/race/course';
import { formatShared } from '../../../src/core/race/shared';
import { FIRST_OPPONENT } from '../../../src/core/rating/opponent';
import { formatReplay } from '../../../src/core/replay/file';
import { readReplay } from '../../../src/core/replay/read';
import { formatFragment } from '../../../src/core/replay/url';
import { firstVisit, give } from './browser-stand-ins';
import { atTick, finished, playUntil, skilful, tap } from './playing';

let page = null;
beforeEach(async () => {
  page = await firstVisit();
});

const open = (request) => page.openMatch(request, thinkBuiltIn);
const start = (opponent = 'paper@400', rest = {}, request = {}) =>
  open({
    kind: 'fresh',
    settings: createSettings('race', [HUMAN, bot(opponent)], { ruleset: 'quick', ...rest }),
    ...request,
  });
const recordOf = ({ session }) => session.match.record();
const attemptIn = (match) => attemptOf(page.attemptIn(match));
const opponentsMet = (match) =>
  recordOf(match).rounds.map((_, index) => playersAt(recordOf(match), index)[1]);
const fixture = (name) => readReplay(readFileSync(`tests/fixtures/${name}.json`)).record;
const route = () => page.currentVisit.value.route;

/** Plays a match to its end, and waits until it is in Replays. */
async function played(match, hands) {
  finished(match, hands);
  await vi.waitFor(async () =>
    expect((await page.listReplays()).find(({ id }) => id === match.id)?.decided).toBe(true),
  );
  return match;
}
const again = async (match) => open(await page.sameSeedAgain(match));

describe('playing a seed again', () => {
  test('meets an opponent that adapted round for round, even in a round that the last attempt did not reach', async () => {
    const onlyRound = (number) => (match) => match.session.match.roundNumber === number && skilful(match);
    const first = await played(start('paper@900', {}, { adapt: true }), onlyRound(1));
    expect(opponentsMet(first)).toHaveLength(3);
    expect(opponentsMet(first)[1]).not.toEqual(opponentsMet(first)[0]);
    const second = await played(await again(first));
    expect(opponentsMet(second)).toEqual(opponentsMet(first).slice(0, 2));
    const third = await played(await again(second), onlyRound(1));
    expect(opponentsMet(third)).toEqual(opponentsMet(first));
    expect([first, second, third].map(attemptIn)).toMatchObject(
      Array(3).fill({ course: attemptIn(first).course, aids: [] }),
    );
    expect(third.session.flow.state.verdict.noRecord).toBeNull();
    expect(readReplay(formatFragment(recordOf(third))).record).toEqual(recordOf(third));
  });

  test('races the best attempt, and never one with hints or a changed delay', async () => {
    const lost = await played(start());
    const won = await played(await again(lost), skilful);
    expect(won.request.ghost.record).toEqual(recordOf(lost));
    const slowed = playUntil(await again(won), atTick(1));
    tap(slowed, 'Equal');
    await played(slowed, skilful);
    expect([attemptIn(slowed).aids, opponentsMet(slowed)[1].stepMs]).toEqual([['pace'], 450]);
    const worse = await played(await again(slowed));
    expect(opponentsMet(worse)).toEqual([bot('paper@400'), bot('paper@400')]);
    for (const match of [worse, await again(worse)])
      expect(match.request.ghost.record).toEqual(recordOf(won));
  });

  test('has a ghost where storage is blocked, and none before a single tick is played', async () => {
    expect((await page.sameSeedAgain(start())).ghost).toBeUndefined();
    const blocked = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    const won = finished(start(), skilful);
    const lost = finished(await again(won));
    expect((await page.sameSeedAgain(lost)).ghost.record).toEqual(recordOf(won));
    blocked.mockRestore();
  });

  test('earns no rank from an opponent that slows down after its first round', () => {
    const course = { ...courseOf(page.attemptIn(start('level1'))), opponents: [bot('level1'), bot('idle')] };
    const match = finished(open(startOn(course)), skilful);
    expect([match.session.flow.state.verdict.winner, page.rank.value]).toEqual([0, 0]);
  });

  test('leads on to the opponent that the player chose, or else to the even one', async () => {
    const chosen = finished(await again(finished(start())));
    expect(page.nextMatch(chosen)).toMatchObject({
      adapt: false,
      settings: { players: [HUMAN, bot('paper@400')] },
    });
    const adapted = finished(await again(finished(start('paper@400', {}, { adapt: true }))));
    expect(page.nextMatch(adapted).adapt).toBe(true);
  });

  test('keeps a friend’s ghost until it is beaten', async () => {
    const friend = {
      record: recordOf(finished(start(), (match) => match.session.round.tick < 100 && skilful(match))),
      seat: 0,
    };
    page = await firstVisit();
    const lost = await played(open({ ...startOn(courseOf(friend)), ghost: friend }));
    const won = await played(await again(lost), skilful);
    expect(won.request.ghost).toBe(friend);
    expect((await page.sameSeedAgain(won)).ghost).toMatchObject({ own: true, record: recordOf(won) });
  });

  test('where the opponent was a person or a bot that is not here, offers the even opponent and says why', () => {
    for (const [name, seat, why] of [
      ['v3/abandoned', 1, /against a person/],
      ['v2/notes', 0, /a bot that is not running here/],
    ]) {
      const { course, whyEven } = page.offerOf({ record: fixture(name), seat });
      expect([course.settings.players[1 - seat], whyEven]).toEqual([
        FIRST_OPPONENT,
        expect.stringMatching(why),
      ]);
    }
    page.playReplayAgain({ record: fixture('v3/abandoned') });
    expect(route().name).toBe('race');
  });
});

describe('a link', () => {
  const record = fixture('v1/series');
  const link = (query, of = record) => `https://example.org/${query}${formatFragment(of)}`;
  const end = { roundIndex: 2, tick: record.rounds[2].ticks };

  test.each([
    ['?race=2', { name: 'race', seat: 1 }],
    ['?fbclid=x&race=1&t=Zx9', { name: 'race', seat: 0 }],
    ['?round=2&t=1.5', { name: 'replay', pausedAt: { roundIndex: 1, tick: 90 } }],
    ['?round=2&amp;t=0:03', { name: 'replay', pausedAt: { roundIndex: 1, tick: 180 } }],
    ['?t=2', { name: 'replay', pausedAt: { roundIndex: 0, tick: 120 } }],
    ['?t=Zx9', { name: 'replay', pausedAt: undefined }],
  ])('with %s opens, even wrapped in a message', async (query, opened) => {
    const wrapped = `Fancy this? ${link(query).replace(/.{25}/g, '$&\n> ')}. Bye`;
    expect(await give(page, wrapped)).toBeUndefined();
    expect(route()).toMatchObject(opened);
  });

  test.each(['?round=3&t=99999', '?round=99&t=0', `?round=3&t=${'9'.repeat(400)}`])(
    'to a moment past the end, %#, opens at the end',
    async (query) => {
      expect((await give(page, link(query))).text).toMatch(/past the end/);
      expect(route().pausedAt).toEqual(end);
    },
  );

  test.each([
    [link('?race=1').slice(0, -30), /truncated: the link has \d+ of its \d+ characters/],
    ['https://example.org/?race=1#repl', /truncated: the link stops before its replay/],
    [link('?race=1').replace('#replay=1', '#replay=2'), /from a newer version/],
    [link('?race=3'), /no seat "3" to race: this replay has only seats 1 and 2/],
    [link('?race='), /no seat "" to race/],
    [link('?race=2', fixture('v1/timed')), /no seat "2" to race: this replay was played alone/],
    [link('?round=0'), /round is "0"/],
    [link('?round=1&t=-4'), /t is "-4"/],
    ['https://example.org/#saved=gone', /not saved in this browser/],
  ])('refusal %# names its cause', async (text, cause) => {
    expect((await give(page, text)).text).toMatch(cause);
    expect([route().name, await page.listReplays()]).toEqual(['settings', []]);
  });

  test('to a moment names its very tick', async () => {
    for (const tick of [1, 7, 59, 61, 599]) {
      await give(page, formatShared(record, { moment: { roundIndex: 1, tick } }));
      expect(route().pausedAt).toEqual({ roundIndex: 1, tick });
    }
  });

  test('carries the sender’s name, is no attempt of the receiver’s, and is not added again for the sender', async () => {
    const mine = page.attemptIn(await played(start()));
    const sent = formatShared(mine.record, { race: 0 }, 'Ann');
    await give(page, sent);
    expect([page.ghostTitle(route()), (await page.listReplays()).length]).toEqual(['Ann’s ghost', 1]);
    page = await firstVisit();
    for (const given of [sent, formatReplay(mine.record)]) await give(page, given);
    expect(await page.listReplays()).not.toEqual([]);
    expect(await page.listAttempts(courseOf(mine))).toEqual([]);
  });
});

test('the viewer seeks on the playback that its analysis made, so no round is played through twice', async () => {
  const { ReplaySession } = await import('../../../src/page/screens/replay/replay-session');
  const session = new ReplaySession(readReplay(readFileSync('tests/fixtures/v3/race.json')).record);
  for (const roundIndex of [0, 1, 0]) {
    session.openRound(roundIndex, 600);
    expect(session.playheads[0].playback).toBe(session.analysis.value.playback);
    expect(session.round.tick).toBe(600);
  }
});
