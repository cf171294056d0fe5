// Stores an experiment in a URL fragment: "#experiment=" and what it varies, then the command's other options.
import { formatFields, readFields } from '../address/fields';
import { parseChoice } from '../common/parse';
import { formatPlayer } from '../match/settings';
import { BOARD_SETS } from './board-sets';
import { type Design, FIELD_NAMES, readDesign } from './design';
import { joinValues } from './variables';

const NAMES = ['experiment', ...FIELD_NAMES.filter((name) => name !== 'vary')];

export function formatExperimentFragment({
  vary,
  values,
  by,
  byValues,
  bot,
  boards,
  rival,
  rounds,
  ruleset,
  seed,
  rows,
  specials,
}: Design): string {
  const fields = new URLSearchParams({
    experiment: vary,
    values: joinValues(vary, values),
    ...(by !== null && { by, 'by-values': joinValues(by, byValues) }),
    p1: formatPlayer(bot),
  });
  // The seed must not come last, where the full stop of a sentence could not be told from one in the seed.
  const rest =
    boards === null
      ? {
          p2: formatPlayer(rival),
          seed,
          rounds,
          rows,
          specials: specials.join(),
          ruleset: ruleset === 'quick' ? ruleset : '',
        }
      : { boards };
  for (const [name, value] of Object.entries(rest))
    if (value !== '' || name === 'seed') fields.set(name, String(value));
  return formatFields(fields);
}

/** Reads a design from a URL fragment. Throws an InputError that names the fault. */
export function parseExperimentFragment(fragment: string): Design {
  const { experiment, boards, ...fields } = Object.fromEntries(readFields(fragment, NAMES, 'seed'));
  const set = boards === undefined ? undefined : parseChoice('boards', boards, BOARD_SETS);
  return readDesign({ ...fields, vary: experiment, boards: set }, '');
}
