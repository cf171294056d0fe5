// What the player makes in the lab is stored with the settings.
import type { Setup } from '../../../core/classics/classic';
import { CLASSICS, type ClassicName } from '../../../core/classics/classics';
import {
  type BenchPosition,
  EXAMPLE_POSITION,
  formatBenchFragment,
  parseBenchFragment,
} from '../../../core/lab/bench';
import { prefer, preferences } from '../../platform/storage/preferences';

export function savedPosition(): BenchPosition {
  try {
    return parseBenchFragment(preferences.peek().bench ?? '');
  } catch {
    // No position is stored, or an import brought in one that is not valid.
    return EXAMPLE_POSITION;
  }
}

export const savePosition = (position: BenchPosition): void =>
  prefer({ bench: formatBenchFragment(position) });

export const savedSetup = (name: ClassicName): Setup =>
  preferences.peek().grids[name] ?? CLASSICS[name].example;

export const saveSetup = (name: ClassicName, setup: Setup): void =>
  preferences.update(({ grids }) => ({ grids: { ...grids, [name]: setup } }));
