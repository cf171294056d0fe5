// Version 3 of the replay, the settings and the progress, and the other formats that came with it. Once released it is never edited.
import * as v from 'valibot';
import { isStoredFormula } from '../ai/heuristic/parse';
import * as v1 from './v1';
import * as v2 from './v2';

export const ending = v.object({
  how: v.picklist(['played', 'resigned', 'abandoned', 'cut-off', 'differed']),
  winner: v.nullable(v.picklist([1, 2])),
});

const ruleset = v.picklist(['quick', 'classic']);

/** A formula that one release accepts must be accepted by every later one, so the parser may only grow. */
const formula = v.pipe(v.string(), v.check(isStoredFormula, 'Expected a formula such as "25 - 5x"'));

const [human, olderBot] = v2.player.options;
const bot = v.object({ ...olderBot.entries, heuristic: v.optional(formula) });
const player = v.variant('kind', [human, bot]);

const olderReplay = v2.replay.entries;
const match = { ...olderReplay.settings.entries, players: v.strictTuple([player, player]) };

const olderRound = olderReplay.rounds.item.entries;
const change = v.object({ ...olderRound.changes.item.entries, player });

export const replay = v.object({
  ...olderReplay,
  /**
   * A Classic match names no rule set. It therefore keeps the checksum that older versions gave it, which is how Replays
   * knows that it holds the match already.
   */
  settings: v.object({ ...match, ruleset: v.optional(v.literal('quick')) }),
  rounds: v.pipe(v.array(v.object({ ...olderRound, changes: v.array(change) })), v.minLength(1)),
  ending: v.optional(ending),
  opponents: v.optional(v.pipe(v.array(bot), v.minLength(1), v.maxLength(9))),
});

export const settings = v.object({
  ...v2.settings.entries,
  setup: v.nullable(v.object({ ...match, ruleset })),
  /** The rule set of the next match that the player starts from a menu. */
  ruleset,
  /** The bot that set-up goes back to, kept while both of its seats are for people. It has its pace under Classic. */
  opponent: v.optional(bot),
  vibration: v.optional(v.boolean(), true),
});

const older = v2.progress.entries;

const logs = {
  matches: v.record(v.string(), v.object({ ...older.matches.value.entries, ruleset })),
  /** A round's `sent` is what its runs send under Classic, whichever rule set it was played under. */
  rounds: v.array(v.object({ ...older.rounds.item.entries, ruleset })),
  dailies: v.array(v.object({ ...older.dailies.item.entries, ruleset })),
};

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const at = older.rounds.item.entries.at;
const colour = v.picklist(['R', 'O', 'G', 'B', 'K']);

const MARBLE = '(?:[ROGBK][*+]?|[WS])';
/** The look-ahead asks for five marbles, which is the least that a column holds. */
const COLUMN = `(?=(?:[()]?${MARBLE}){5})${MARBLE}{0,7}\\(${MARBLE}\\)${MARBLE}{0,7}`;
const board = v.pipe(v.string(), v.regex(new RegExp(`^(?:${COLUMN}/){4}${COLUMN} [1-5]$`)));

const mistake = v.object({
  board,
  counter: v.object({ colour, value: v.pipe(count, v.minValue(1), v.maxValue(20)) }),
  ruleset,
  task: v.object({ sent: v.optional(count), counter: v.optional(count), keys: v.optional(count) }),
  solution: v.pipe(v.string(), v.regex(/^[LRUDT]{1,30}$/)),
  /** What the move in the round sent. */
  sent: count,
  foundAt: at,
  /** How often it has been tried and not solved, and when that last happened. */
  tries: count,
  triedAt: at,
});

/** A formula that was tried in the lab, with its figures on the project's boards. */
const triedFormula = v.object({
  formula,
  /** On how many boards it found no plan. */
  unsolved: count,
  keys: v.nullable(v.number()),
  shortest: v.nullable(v.number()),
  nodes: v.nullable(v.number()),
  medianNodes: v.nullable(v.number()),
});

export const progress = v.object({
  ...older,
  ...logs,
  /** For each topic of Learn, by its id, how many fresh boards were solved. */
  topics: older.puzzles,
  /** Each list has the newest first. `solved` holds boards, and `reviewed` the hashes of rounds. */
  mistakes: v.optional(
    v.object({ open: v.array(mistake), solved: v.array(board), reviewed: v.array(olderRound.hash) }),
    { open: [], solved: [], reviewed: [] },
  ),
  /** Newest first. */
  formulas: v.optional(v.array(triedFormula), []),
  /** A match on a touch screen has shown the player the gestures. */
  gesturesSeen: v.optional(v.boolean(), false),
});

/** Version 2 of a saved replay's label. */
export const label = v.object({
  ...v1.label.entries,
  /** The name is that of the file which the replay was opened from. The player did not type it. */
  namedByFile: v.boolean(),
  /** A replay that was saved later has a higher number, whatever the device's clock said at the time. */
  order: v.number(),
});

/** Version 1 of an entry in the journal that holds the progress logs. `imported` entries came from an export. */
export const journalEntry = v.object({ imported: v.boolean(), ...logs });
