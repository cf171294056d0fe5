// Every stored format. To change one, write its new schema in a file of its own and wrap it here in `upgraded`.
import type { InferOutput } from 'valibot';
import type { MatchRecord } from '../match/record';
import type { MatchSettings } from '../match/settings';
import { type Format, frozen, upgraded } from './format';
import * as v1 from './v1';
import * as v2 from './v2';
import * as v3 from './v3';

type ValueOf<Of> = Of extends Format<infer Value> ? Value : never;

export type Preferences = Omit<ValueOf<typeof SETTINGS_3>, 'setup'> & { setup: MatchSettings | null };
type StoredReplay = Omit<MatchRecord, 'rules' | 'settings'> & {
  settings: Omit<MatchSettings, 'ruleset'> & { ruleset?: 'quick' };
};
export type Progress = ValueOf<typeof PROGRESS>;
export type Label = ValueOf<typeof LABEL>;

const SETTINGS_2 = upgraded(frozen(1, v1.settings), v2.settings, (older) => ({
  ...older,
  seedChosen: false,
  difficulty: null,
  bench: null,
  grids: {},
}));

/** Before version 3 there was only one rule set. */
const asClassic = <Older>(older: Older): Older & { ruleset: 'classic' } => ({ ...older, ruleset: 'classic' });

const SETTINGS_3 = upgraded(
  SETTINGS_2,
  v3.settings,
  (older): InferOutput<typeof v3.settings> => ({
    ...older,
    setup: older.setup && asClassic(older.setup),
    ruleset: 'quick',
    vibration: true,
  }),
);

const REPLAY_2 = upgraded(frozen(1, v1.replay), v2.replay, (older) => older);

const PROGRESS_2 = upgraded(frozen(1, v1.progress), v2.progress, (older) => ({
  ...older,
  matches: {},
  rounds: [],
  dailies: [],
}));

/** The contents of a replay file or URL. The version of the rules is stored beside it. */
export const REPLAY: Format<StoredReplay> = upgraded(REPLAY_2, v3.replay, (older) => older);
export const SETTINGS: Format<Preferences> = SETTINGS_3;
export const PROGRESS = upgraded(
  PROGRESS_2,
  v3.progress,
  (older): InferOutput<typeof v3.progress> => ({
    ...older,
    matches: Object.fromEntries(Object.entries(older.matches).map(([id, match]) => [id, asClassic(match)])),
    rounds: older.rounds.map(asClassic),
    dailies: older.dailies.map(asClassic),
    topics: {},
    mistakes: { open: [], solved: [], reviewed: [] },
    formulas: [],
    gesturesSeen: false,
  }),
);
export const LABEL = upgraded(frozen(1, v1.label), v3.label, (older) => ({
  ...older,
  // Version 1 does not say where a name came from. A replay that was opened from a file has its checksum as its id,
  // and the game's downloads have no space in their names.
  namedByFile: /^[\da-f]{16}$/.test(older.id) && /^\S+( \(\d+\))?$/.test(older.name),
  order: older.savedAt,
}));
export const JOURNAL_ENTRY = frozen(1, v3.journalEntry);
export const BACKUP = frozen(1, v1.backup);
