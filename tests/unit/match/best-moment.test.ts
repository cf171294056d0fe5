import { expect, test } from 'vitest';
import { bestMomentOf, describeBestMoment } from '../../../src/core/match/best-moment';
import { Playback } from '../../../src/core/replay/playback';
import { botMatch, finish } from '../support/rounds';

const clearsOf = (record) => record.rounds.map((_, index) => Playback.of(record, index).playThrough());
const record = finish(botMatch('moment', 'level3', 'level4', { ruleset: 'quick' }));
const rounds = clearsOf(record);

test.each([0, 1])('the best moment of seat %i is its biggest attack, as the replay shows it', (seat) => {
  const moment = bestMomentOf(rounds, [seat]);
  const attacks = rounds.flatMap((clears) =>
    clears[seat].map(({ links }) => links.reduce((sum, { sent }) => sum + sent, 0)),
  );
  expect(moment).toMatchObject({ seat, sent: Math.max(...attacks) });
  const playback = Playback.of(record, moment.roundIndex);
  playback.seek(moment.tick);
  const before = playback.round.sides[seat].sent;
  playback.seek(moment.tick + 15 * moment.links);
  expect(playback.round.sides[seat].sent - before).toBe(moment.sent);
});

test('a player who made no run is shown the other side’s, and nobody’s if there is none', () => {
  expect(bestMomentOf(clearsOf(finish(botMatch('moment', 'idle', 'level4'))), [0]).seat).toBe(1);
  expect(bestMomentOf(clearsOf(finish(botMatch('moment', 'idle', 'idle', { series: 1 }))), [0])).toBeNull();
});

test.each([
  [{ size: 3, links: 3, sent: 15 }, 'You sent 15 marbles with a chain of 3, at 1:01 in round 2.'],
  [{ size: 3, links: 1, sent: 1 }, 'You sent 1 marble with a three, at 1:01 in round 2.'],
])('%j is told as: %s', (outcome, sentence) => {
  expect(describeBestMoment({ ...outcome, seat: 0, roundIndex: 1, tick: 3660 }, ['You', 'Mib'])).toBe(
    sentence,
  );
});
