// Version 3 of the replay and the settings, and the other formats that came with it. Once released it is never edited.
import * as v from 'valibot';
import * as v1 from './v1';
import * as v2 from './v2';

export const ending = v.object({
  how: v.picklist(['played', 'resigned', 'abandoned', 'cut-off', 'differed']),
  winner: v.nullable(v.picklist([1, 2])),
});

export const replay = v.object({ ...v2.replay.entries, ending: v.optional(ending) });

const [, bot] = v2.player.options;

export const settings = v.object({
  ...v2.settings.entries,
  /** The bot that set-up goes back to, kept while both of its seats are for people. */
  opponent: v.optional(bot),
});

/** Version 2 of a saved replay's label. */
export const label = v.object({
  ...v1.label.entries,
  /** The name is that of the file which the replay was opened from. The player did not type it. */
  namedByFile: v.boolean(),
  /** A replay that was saved later has a higher number, whatever the device's clock said at the time. */
  order: v.number(),
});

const { matches, rounds, dailies } = v2.progress.entries;

/** Version 1 of an entry in the journal that holds the progress logs. `imported` entries came from an export. */
export const journalEntry = v.object({ imported: v.boolean(), matches, rounds, dailies });
