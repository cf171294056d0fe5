import * as v from 'valibot';
import type { MatchSettings } from '../../core/match/settings';
import { settingsSchema, whole } from '../../core/replay/schema';
import { Stored } from './stored';

export const REPEAT_DELAY_MS = { min: 80, max: 500 };
export const REPEAT_RATE_MS = { min: 20, max: 250 };
export const VOLUME = { min: 0, max: 100 };

const name = v.pipe(v.string(), v.maxLength(40));
const followsSystem = v.optional(v.picklist(['system', 'on', 'off']), 'system');

const schema = v.object({
  effectsVolume: v.optional(whole(VOLUME), 70),
  musicVolume: v.optional(whole(VOLUME), 40),
  muted: v.optional(v.boolean(), false),
  reducedMotion: followsSystem,
  highContrast: followsSystem,
  repeatDelayMs: v.optional(whole(REPEAT_DELAY_MS), 220),
  repeatRateMs: v.optional(whole(REPEAT_RATE_MS), 80),
  /** Only the controls that differ from the defaults, by slot: see input/bindings.ts. */
  bindings: v.optional(v.record(name, name), {}),
  hintGoal: v.optional(v.picklist([3, 5]), 3),
  showThinking: v.optional(v.boolean(), false),
  adapt: v.optional(v.boolean(), false),
  /** The match last started from the set-up screen. */
  setup: v.optional(v.nullable<v.GenericSchema<unknown, MatchSettings>>(settingsSchema), null),
});

export type Preferences = v.InferOutput<typeof schema>;

export const preferences = new Stored<Preferences>('settings', 1, schema);

export const prefer = (change: Partial<Preferences>): void => preferences.update(() => change);

export const toggleMute = (): void => prefer({ muted: !preferences.value.muted });
