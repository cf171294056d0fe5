// A player's rating, and their opponents, in plain words.

import { LEVELS } from '../ai/roster';
import { describeTuning } from '../ai/tuning';
import { type Bot, bot, playerTitle } from '../match/settings';
import { RULESET_TITLES, type Ruleset } from '../rules/ruleset';
import { evenDelayOf, roundDelay, type Skill } from './scale';

export const explainEvenDelay = ({ ruleset }: Skill): string =>
  `Paper A* at this step delay wins half its ${RULESET_TITLES[ruleset]} rounds against you. Lower is stronger.`;

/** The ladder's levels with their even delays, weakest first. */
export const rungsUnder = (ruleset: Ruleset): { level: Bot; evenMs: number }[] =>
  LEVELS.map(({ name }) => bot(name, ruleset)).map((level) => ({
    level,
    evenMs: evenDelayOf(level, ruleset),
  }));

/** The titles of the levels just below and just above a player. Each is undefined past that end of the ladder. */
function neighboursOf({ evenMs, ruleset }: Skill): [string | undefined, string | undefined] {
  const rungs = rungsUnder(ruleset);
  const [below, above] = [
    rungs.findLast((rung) => rung.evenMs >= evenMs),
    rungs.find((rung) => rung.evenMs < evenMs),
  ];
  return [below && playerTitle(below.level), above && playerTitle(above.level)];
}

export function placeOnLadder(skill: Skill): string {
  const [below, above] = neighboursOf(skill);
  if (above === undefined) return `above ${below}`;
  return below === undefined ? `below ${above}` : `between ${below} and ${above}`;
}

/** A player whose even delay is within this factor of a level's plays about as well as that level. */
const ALIKE = 1.08;

/** With a wider standard deviation than this, a player may really be a level or more from where they seem to be. */
const UNSURE = 0.2;

function compareWithLadder(skill: Skill): string {
  const alike = rungsUnder(skill.ruleset).find(
    ({ evenMs }) => Math.abs(Math.log(evenMs / skill.evenMs)) < Math.log(ALIKE),
  );
  if (alike) return `about as well as ${playerTitle(alike.level)}`;
  const [below, above] = neighboursOf(skill);
  if (above === undefined) return `better than ${below}, the strongest rival`;
  if (below === undefined) return `less well than ${above}, the first rival`;
  return `better than ${below}, but not yet as well as ${above}`;
}

/** One sentence on how well the player plays, with no figure in it. */
export const describeSkill = (skill: Skill): string =>
  `${skill.standardDeviation > UNSURE ? 'So far, you seem to play' : 'You play'} ${compareWithLadder(skill)}.`;

export function describeMove(before: Skill | null, after: Skill): string {
  if (before === null) return 'Your first rating';
  const [from, to] = [roundDelay(before.evenMs), roundDelay(after.evenMs)];
  return from === to ? 'Unchanged' : `${to < from ? 'Stronger' : 'Weaker'}: it was ${from} ms`;
}

/** Formats a chance as a percentage. No result is ever certain, so it never rounds to 0% or 100%. */
export function describeChance(chance: number): string {
  const percent = Math.round(100 * chance);
  return percent < 1 ? '<1%' : percent > 99 ? '>99%' : `${percent}%`;
}

/** A bot's pace and tuning, such as "500 ms a key, with a 1.5 s pause". */
export function describeSettings(opponent: Bot): string {
  const pause = opponent.pauseMs > 0 ? [`with a ${opponent.pauseMs / 1000} s pause`] : [];
  return [`${opponent.stepMs} ms a key`, ...pause, ...describeTuning(opponent)].join(', ');
}
