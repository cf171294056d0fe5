// The page's one synthesiser, at the volumes that the player has set.
import { effect } from '@preact/signals';
import { notify } from '../notices';
import { preferences } from '../storage/preferences';
import { type Bus, Synth, type Tone } from './synth';

let output: { context: AudioContext; synth: Synth } | null = null;
let unavailable = false;

function open(): void {
  const context = new AudioContext();
  const synth = new Synth(context);
  effect(() => {
    const { muted, effectsVolume, musicVolume } = preferences.value;
    synth.setVolume('effects', muted ? 0 : effectsVolume);
    synth.setVolume('music', muted ? 0 : musicVolume);
  });
  output = { context, synth };
}

/**
 * Starts or resumes the audio. Call it on a key press or a click: browsers start sound, and restart it after the page
 * was left, only on such a gesture.
 */
export function wakeAudio(): void {
  if (unavailable) return;
  try {
    if (output === null) open();
    // A refusal only means that the browser did not count this as a gesture. The next gesture tries again.
    if (output?.context.state !== 'running') output?.context.resume().catch(() => undefined);
  } catch {
    unavailable = true;
    notify('No sound is available on this device. The game plays on without it.');
  }
}

export function playTone(bus: Bus, tone: Tone): void {
  if (output?.context.state === 'running') output.synth.play(bus, tone);
}
