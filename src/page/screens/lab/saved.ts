// What the player makes in the lab is stored with the settings.
import type { Setup } from '../../../core/classics/classic';
import { CLASSICS, type ClassicName } from '../../../core/classics/classics';
import { EXAMPLE_POSITION, formatLink, type Position, parseLink } from '../../../core/lab/bench';
import { prefer, preferences } from '../../platform/storage/preferences';

export function savedPosition(): Position {
  try {
    return parseLink(preferences.peek().bench ?? '');
  } catch {
    // None was made, or an import brought one that is no position.
    return EXAMPLE_POSITION;
  }
}

export const savePosition = (position: Position): void => prefer({ bench: formatLink(position) });

export const savedSetup = (name: ClassicName): Setup =>
  preferences.peek().grids[name] ?? CLASSICS[name].example;

export const saveSetup = (name: ClassicName, setup: Setup): void =>
  preferences.update(({ grids }) => ({ grids: { ...grids, [name]: setup } }));
