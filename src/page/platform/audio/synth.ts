// All sound is synthesised from short enveloped tones.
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

export const semitones = (baseHz: number, steps: number): number => baseHz * 2 ** (steps / 12);

/** An oscillator and its envelope. Voices are reused, because creating these nodes is most of the cost of a tone. */
interface Voice {
  bus: Bus;
  oscillator: OscillatorNode;
  envelope: GainNode;
  /** When its last tone ends, on the audio clock. */
  freeAt: number;
}

/** A voice stops by itself after being unused for this long, so that silence costs nothing. */
const LINGER_SECONDS = 4;

export class Synth {
  private readonly buses: Record<Bus, GainNode>;
  private voices: Voice[] = [];

  constructor(private readonly context: BaseAudioContext) {
    const limiter = context.createDynamicsCompressor();
    limiter.connect(context.destination);
    this.buses = { effects: context.createGain(), music: context.createGain() };
    for (const bus of Object.values(this.buses)) bus.connect(limiter);
  }

  setVolume(bus: Bus, percent: number): void {
    // The volume is squared, because the ear does not hear loudness as proportional to gain.
    this.buses[bus].gain.value = (percent / 100) ** 2;
  }

  play(bus: Bus, { hz, toHz, seconds, gain, wave = 'sine', after = 0 }: Tone): void {
    if (this.buses[bus].gain.value === 0) return;
    const voice = this.voiceFor(bus, wave);
    const start = this.context.currentTime + after;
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

  private voiceFor(bus: Bus, wave: OscillatorType): Voice {
    const { context, voices } = this;
    const now = context.currentTime;
    const isFresh = ({ freeAt }: Voice): boolean => now < freeAt + LINGER_SECONDS - 1;
    const free = voices.find(
      (voice) => voice.bus === bus && voice.oscillator.type === wave && voice.freeAt <= now && isFresh(voice),
    );
    if (free) return free;
    for (const voice of voices) if (!isFresh(voice)) voice.envelope.disconnect();
    const oscillator = new OscillatorNode(context, { type: wave });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.connect(envelope).connect(this.buses[bus]);
    oscillator.start();
    const voice = { bus, oscillator, envelope, freeAt: now };
    this.voices = [...voices.filter(isFresh), voice];
    return voice;
  }
}
