// What the player makes in the lab is stored with the settings.
import type { Setup } from '../../../core/classics/classic';
import type { ClassicName } from '../../../core/classics/classics';
import { type BenchPosition, formatBenchFragment, parseBenchFragment } from '../../../core/lab/bench';
import { prefer, preferences } from '../../platform/storage/preferences';

export function savedPosition(): BenchPosition | null {
  try {
    return parseBenchFragment(preferences.value.bench ?? '');
  } catch {
    // No position is stored, or an import brought in one that is not valid.
    return null;
  }
}

export const savePosition = (position: BenchPosition): void =>
  prefer({ bench: formatBenchFragment(position) });

export const savedSetup = (name: ClassicName): Setup | null => preferences.value.grids[name] ?? null;

export const saveSetup = (name: ClassicName, setup: Setup): void =>
  preferences.update(({ grids }) => ({ grids: { ...grids, [name]: setup } }));
