// All sound is synthesised from short enveloped tones.
import { effect } from '@preact/signals';
import { notify } from '../notices';
import { preferences } from '../storage/preferences';

export type Bus = 'effects' | 'music';

export interface Tone {
  hz: number;
  /** If this is given, the pitch glides to it over the length of the tone. */
  toHz?: number;
  seconds: number;
  gain: number;
  wave?: OscillatorType;
  /** How long from now the tone starts, in seconds. */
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
    // The volumes are squared, because the ear does not hear loudness as proportional to gain.
    buses.effects.gain.value = muted ? 0 : (effectsVolume / 100) ** 2;
    buses.music.gain.value = muted ? 0 : (musicVolume / 100) ** 2;
  });
  output = { context, buses };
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

export const semitones = (baseHz: number, steps: number): number => baseHz * 2 ** (steps / 12);

/** An oscillator and its envelope. Voices are reused, because creating these nodes is most of the cost of a tone. */
interface Voice {
  kind: string;
  oscillator: OscillatorNode;
  envelope: GainNode;
  /** When its last tone ends, on the audio clock. */
  freeAt: number;
}

/** A voice stops by itself after being unused for this long, so that silence costs nothing. */
const LINGER_SECONDS = 4;
let voices: Voice[] = [];

function voiceFor(bus: GainNode, kind: string, wave: OscillatorType): Voice {
  const { context } = bus;
  const now = context.currentTime;
  const isFresh = ({ freeAt }: Voice): boolean => now < freeAt + LINGER_SECONDS - 1;
  const free = voices.find((voice) => voice.kind === kind && voice.freeAt <= now && isFresh(voice));
  if (free) return free;
  for (const voice of voices) if (!isFresh(voice)) voice.envelope.disconnect();
  const oscillator = new OscillatorNode(context, { type: wave });
  const envelope = new GainNode(context, { gain: 0 });
  oscillator.connect(envelope).connect(bus);
  oscillator.start();
  const voice = { kind, oscillator, envelope, freeAt: now };
  voices = [...voices.filter(isFresh), voice];
  return voice;
}

export function playTone(bus: Bus, { hz, toHz, seconds, gain, wave = 'sine', after = 0 }: Tone): void {
  if (output?.context.state !== 'running' || output.buses[bus].gain.value === 0) return;
  const voice = voiceFor(output.buses[bus], `${bus} ${wave}`, wave);
  const start = output.context.currentTime + after;
  const end = start + seconds;
  const { frequency } = voice.oscillator;
  frequency.setValueAtTime(hz, start);
  if (toHz !== undefined) frequency.exponentialRampToValueAtTime(toHz, end);
  voice.envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + 0.004)
    .exponentialRampToValueAtTime(0.001, end)
    .setValueAtTime(0, end);
  voice.freeAt = end;
  // Each call of `stop` replaces the one before, so this postpones the voice's end.
  voice.oscillator.stop(end + LINGER_SECONDS);
}
