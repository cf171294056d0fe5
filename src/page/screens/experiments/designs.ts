// Chooses the design that the Experiments screen opens with, and keeps a design consistent when a variable changes.

import { formatFields } from '../../../core/address/fields';
import { EXAMPLE_FORMULAS } from '../../../core/ai/heuristic/examples';
import { takesHeuristic } from '../../../core/ai/tuning';
import { movedBot } from '../../../core/match/pace';
import { type Bot, bot, formatPlayer } from '../../../core/match/settings';
import { botImitating } from '../../../core/rating/opponent';
import { otherSeat, type Seat } from '../../../core/rules/events';
import type { Ruleset } from '../../../core/rules/ruleset';
import { type Design, USUAL_ROUNDS } from '../../../core/sweep/design';
import { parseExperimentFragment } from '../../../core/sweep/fragment';
import {
  joinValues,
  setsHeuristic,
  setTheSame,
  VARIABLES,
  type Value,
  type VariableName,
} from '../../../core/sweep/variables';
import { isOutside } from '../../platform/outside-bots/roster';
import { ratingFor } from '../../platform/storage/logs';
import { preferences } from '../../platform/storage/preferences';
import { draft } from '../setup/draft';

/** The default experiment asks the question that the paper leaves open: which heuristic is best? */
const DEFAULT_EXPERIMENT = formatFields(
  new URLSearchParams({
    experiment: 'heuristic',
    values: joinValues('heuristic', EXAMPLE_FORMULAS),
    p1: 'paper',
    boards: 'all',
  }),
);

export function modelOfPlayer(ruleset: Ruleset): Bot | null {
  const rating = ratingFor(ruleset);
  return rating && botImitating(rating);
}

export function facesModel({ rival, ruleset }: Design): boolean {
  const model = modelOfPlayer(ruleset);
  return model !== null && formatPlayer(model) === formatPlayer(rival);
}

/** An experiment that varies the step delay of the bot in one seat of the match that is being set up. */
export function designFor(seat: Seat): Design {
  const { players, ruleset, seed, rows, specials } = draft.peek();
  const builtIn = (at: Seat): Bot | null => {
    const player = players[at];
    return player.kind === 'bot' && !isOutside(player) ? player : null;
  };
  return {
    vary: 'delay',
    values: VARIABLES.delay.usualValues,
    by: null,
    byValues: [],
    bot: builtIn(seat) ?? bot('paper'),
    boards: null,
    rival: builtIn(otherSeat(seat)) ?? modelOfPlayer(ruleset) ?? bot('novice'),
    rounds: USUAL_ROUNDS,
    ruleset,
    seed,
    rows,
    specials: specials[0],
  };
}

/** Moves a design to another rule set. A bot that had its own pace, or that imitated the player, still does. */
export function underRuleset(design: Design, ruleset: Ruleset): Design {
  const moved = (each: Bot): Bot => movedBot(each, design.ruleset, ruleset);
  const rival = (facesModel(design) && modelOfPlayer(ruleset)) || moved(design.rival);
  return { ...design, ruleset, bot: moved(design.bot), rival };
}

/** An experiment on boards is stored with no rule set. If it turns to rounds, they follow the player's choice. */
export function savedDesign(): Design {
  const design = storedDesign();
  return design.boards === null ? design : { ...design, ruleset: preferences.peek().ruleset };
}

function storedDesign(): Design {
  try {
    return parseExperimentFragment(preferences.peek().experiment ?? DEFAULT_EXPERIMENT);
  } catch {
    // The stored text is not a valid experiment, which can happen after an import.
    return parseExperimentFragment(DEFAULT_EXPERIMENT);
  }
}

/** The second variable starts with few values, because each is a whole line of trials. */
const USUAL_BY_VALUES: Record<VariableName, Value[]> = {
  delay: [300, 600, 1000],
  depth: [3, 6, 15],
  heuristic: [EXAMPLE_FORMULAS[0], ...EXAMPLE_FORMULAS.slice(-1)],
  weight: [1, 5],
};

/** Changes the bot and the measure, if the variables need that. */
function fitted(design: Design): Design {
  const varied = [design.vary, design.by];
  const { stepMs, pauseMs, name } = design.bot;
  return {
    ...design,
    bot:
      varied.some(setsHeuristic) && !takesHeuristic(name) ? { ...bot('paper'), stepMs, pauseMs } : design.bot,
    boards: varied.includes('delay') ? null : design.boards,
  };
}

export const varyingBy = (design: Design, by: VariableName | null): Design =>
  by === design.by ? design : fitted({ ...design, by, byValues: by === null ? [] : USUAL_BY_VALUES[by] });

export function varying(design: Design, vary: VariableName): Design {
  if (vary === design.vary) return design;
  const rest = setTheSame(vary, design.by) ? varyingBy(design, null) : design;
  return fitted({ ...rest, vary, values: VARIABLES[vary].usualValues });
}
