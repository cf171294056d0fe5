import { playRatedRound } from '../../src/cli/rate/rated-rounds';
import { thinkBuiltIn } from '../../src/core/match/duel';
import type { KeySourceFactory } from '../../src/core/match/key-source';
import { localKeySources } from '../../src/core/match/local-key-sources';
import { playWithSources } from '../../src/core/match/play-with-sources';
import { createRecord, type MatchRecord } from '../../src/core/match/record';
import { type Bot, createSettings, HUMAN } from '../../src/core/match/settings';
import { createStream } from '../../src/core/rules/random';
import type { Ruleset } from '../../src/core/rules/ruleset';
import type { Special } from '../../src/core/rules/specials';
import { type StandIn, StandInSeat } from './stand-in';

export type Subject = StandIn | Bot;

/** Plays one round against a bot, as a match of its own, with the subject in the first seat. */
export async function playAgainstBot(
  subject: Subject,
  opponent: Bot,
  ruleset: Ruleset,
  seed: string,
): Promise<MatchRecord> {
  if (subject.kind === 'bot') return playRatedRound(subject, opponent, ruleset, seed);
  const settings = createSettings(seed, [HUMAN, opponent], { ruleset, series: 1 });
  const createSource: KeySourceFactory = (player, place) =>
    player.kind === 'human'
      ? new StandInSeat(subject, place, createStream('hands', seed))
      : localKeySources(thinkBuiltIn)(player, place);
  return createRecord(settings, [(await playWithSources(settings, 1, createSource)).record]);
}

/** One round between two stand-ins, as a match of its own. */
export async function playStandIns(
  pair: readonly [StandIn, StandIn],
  ruleset: Ruleset,
  seed: string,
  specials: readonly Special[] = [],
): Promise<MatchRecord> {
  const settings = createSettings(seed, [HUMAN, HUMAN], {
    ruleset,
    series: 1,
    specials: [specials, specials],
  });
  const createSource: KeySourceFactory = (_, place) =>
    new StandInSeat(pair[place.seat], place, createStream('hands', place.seat, seed));
  return createRecord(settings, [(await playWithSources(settings, 1, createSource)).record]);
}
