import { type Preferences, SETTINGS } from '../../../core/formats/formats';
import { Stored } from './stored';

export const REPEAT_DELAY_MS = { min: 80, max: 500 };
export const REPEAT_RATE_MS = { min: 20, max: 250 };
export const VOLUME = { min: 0, max: 100 };

export const preferences = new Stored('settings', SETTINGS);

export const prefer = (change: Partial<Preferences>): void => preferences.update(() => change);

export const toggleMute = (): void => prefer({ muted: !preferences.value.muted });

export const toggleThinking = (): void => prefer({ showThinking: !preferences.value.showThinking });
