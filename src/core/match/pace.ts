// Compares and changes a bot's pace. A pace is played in whole ticks, so 310 ms and 320 ms are the same step delay.
import { findBot, ownPace, type Pace } from '../ai/roster';
import { formatTuning } from '../ai/tuning';
import type { Ruleset } from '../rules/ruleset';
import { msToTicks } from '../rules/timing';
import type { Bot, MatchSettings } from './settings';

export const samePace = (one: Pace, other: Pace): boolean =>
  msToTicks(one.stepMs) === msToTicks(other.stepMs) && msToTicks(one.pauseMs) === msToTicks(other.pauseMs);

/** Whether a built-in bot has its own pace under the rule set. */
function hasOwnPace(bot: Bot, ruleset: Ruleset): boolean {
  const profile = findBot(bot.name);
  return profile !== undefined && samePace(bot, ownPace(profile, ruleset));
}

/** Whether a bot is a built-in one just as it comes, with its own pace and no tuning. */
export const isUnchanged = (bot: Bot, ruleset: Ruleset): boolean =>
  hasOwnPace(bot, ruleset) && formatTuning(bot) === '';

/** Moves a bot to another rule set. One that had its own pace gets its own pace there, and any other pace is kept. */
export function movedBot(bot: Bot, from: Ruleset, to: Ruleset): Bot {
  const profile = findBot(bot.name);
  return from !== to && profile !== undefined && hasOwnPace(bot, from)
    ? { ...bot, ...ownPace(profile, to) }
    : bot;
}

export function withRuleset(settings: MatchSettings, ruleset: Ruleset): MatchSettings {
  const [left, right] = settings.players.map((player) =>
    player.kind === 'bot' ? movedBot(player, settings.ruleset, ruleset) : player,
  );
  return { ...settings, ruleset, players: [left, right] };
}
