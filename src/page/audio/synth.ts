// All sound is synthesised from short enveloped tones.
import { effect } from '@preact/signals';
import { notify } from '../shell/notices';
import { preferences } from '../storage/preferences';

export type Bus = 'effects' | 'music';

export interface Tone {
  hz: number;
  /** The pitch glides here over the tone's length. */
  toHz?: number;
  seconds: number;
  gain: number;
  wave?: OscillatorType;
  /** Seconds from now. */
  after?: number;
}

let output: { context: AudioContext; buses: Record<Bus, GainNode> } | null = null;
let unavailable = false;

function open(): void {
  const context = new AudioContext();
  const limiter = context.createDynamicsCompressor();
  limiter.connect(context.destination);
  const buses = { effects: context.createGain(), music: context.createGain() };
  for (const bus of Object.values(buses)) bus.connect(limiter);
  effect(() => {
    const { muted, effectsVolume, musicVolume } = preferences.value;
    // Squared, because loudness is heard on a curve.
    buses.effects.gain.value = muted ? 0 : (effectsVolume / 100) ** 2;
    buses.music.gain.value = muted ? 0 : (musicVolume / 100) ** 2;
  });
  output = { context, buses };
}

/** Browsers start sound, and restart it after the page was left, only on a gesture. */
export function wakeAudio(): void {
  if (unavailable) return;
  try {
    if (output === null) open();
    // A refusal only means that this was no gesture; the next one tries again.
    if (output?.context.state !== 'running') output?.context.resume().catch(() => undefined);
  } catch {
    unavailable = true;
    notify('No sound is available on this device. The game plays on without it.');
  }
}

export const semitones = (baseHz: number, steps: number): number => baseHz * 2 ** (steps / 12);

export function playTone(bus: Bus, { hz, toHz, seconds, gain, wave = 'sine', after = 0 }: Tone): void {
  if (output?.context.state !== 'running' || output.buses[bus].gain.value === 0) return;
  const { context, buses } = output;
  const start = context.currentTime + after;
  const oscillator = new OscillatorNode(context, { type: wave, frequency: hz });
  const envelope = new GainNode(context, { gain: 0 });
  if (toHz !== undefined) {
    oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + seconds);
  }
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + 0.004)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(envelope).connect(buses[bus]);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start(start);
  oscillator.stop(start + seconds);
}
