// The display preferences, with "follow the system" resolved.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { preferences } from './preferences';

function resolved(setting: 'reducedMotion' | 'highContrast', query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const system = signal(media.matches);
  media.addEventListener('change', ({ matches }) => {
    system.value = matches;
  });
  return computed(() => {
    const choice = preferences.value[setting];
    return choice === 'system' ? system.value : choice === 'on';
  });
}

export const reducedMotion = resolved('reducedMotion', '(prefers-reduced-motion: reduce)');
export const highContrast = resolved('highContrast', '(prefers-contrast: more)');
