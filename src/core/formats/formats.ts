// Every stored format. To change one, write its new schema in a file of its own and wrap it here in `upgraded`.
import type { MatchRecord } from '../match/record';
import type { MatchSettings } from '../match/settings';
import { type Format, frozen, upgraded } from './format';
import * as v1 from './v1';
import * as v2 from './v2';

type ValueOf<Of> = Of extends Format<infer Value> ? Value : never;

export type Preferences = Omit<ValueOf<typeof SETTINGS_2>, 'setup'> & { setup: MatchSettings | null };
export type Progress = ValueOf<typeof PROGRESS>;
export type Label = ValueOf<typeof LABEL>;

const SETTINGS_2 = upgraded(frozen(1, v1.settings), v2.settings, (older) => ({
  ...older,
  seedChosen: false,
  difficulty: null,
  bench: null,
  grids: {},
}));

/** The contents of a replay file or URL. The version of the rules is stored beside it. */
export const REPLAY: Format<Omit<MatchRecord, 'rules'>> = upgraded(
  frozen(1, v1.replay),
  v2.replay,
  (older) => older,
);
export const SETTINGS: Format<Preferences> = SETTINGS_2;
export const PROGRESS = upgraded(frozen(1, v1.progress), v2.progress, (older) => ({
  ...older,
  matches: {},
  rounds: [],
  dailies: [],
}));
export const LABEL = frozen(1, v1.label);
export const BACKUP = frozen(1, v1.backup);
