// Version 3 of the replay, the settings and the progress, and the other formats that came with it. Once released it is never edited.
import * as v from 'valibot';
import * as v1 from './v1';
import * as v2 from './v2';

export const ending = v.object({
  how: v.picklist(['played', 'resigned', 'abandoned', 'cut-off', 'differed']),
  winner: v.nullable(v.picklist([1, 2])),
});

const ruleset = v.picklist(['quick', 'classic']);

const olderMatch = v2.replay.entries.settings.entries;
const [, bot] = v2.player.options;

export const replay = v.object({
  ...v2.replay.entries,
  /**
   * A Classic match names no rule set. It therefore keeps the checksum that older versions gave it, which is how Replays
   * knows that it holds the match already.
   */
  settings: v.object({ ...olderMatch, ruleset: v.optional(v.literal('quick')) }),
  ending: v.optional(ending),
  opponents: v.optional(v.pipe(v.array(bot), v.minLength(1), v.maxLength(9))),
});

export const settings = v.object({
  ...v2.settings.entries,
  setup: v.nullable(v.object({ ...olderMatch, ruleset })),
  /** The rule set of the next match that the player starts from a menu. */
  ruleset,
  /** The bot that set-up goes back to, kept while both of its seats are for people. It has its pace under Classic. */
  opponent: v.optional(bot),
});

const older = v2.progress.entries;

const logs = {
  matches: v.record(v.string(), v.object({ ...older.matches.value.entries, ruleset })),
  /** A round's `sent` is what its runs send under Classic, whichever rule set it was played under. */
  rounds: v.array(v.object({ ...older.rounds.item.entries, ruleset })),
  dailies: v.array(v.object({ ...older.dailies.item.entries, ruleset })),
};

export const progress = v.object({ ...older, ...logs });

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
