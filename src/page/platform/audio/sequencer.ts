// Turns a theme into tones, one eighth note at a time.
import { semitones, type Tone } from './synth';

/**
 * A piece of music. Its lines have one character for each eighth note: a digit starts a note, `-` holds the note
 * before it, and `.` is a rest. A digit counts up the scale, so 1 is the first note and 8 is the same note an octave
 * higher.
 */
export interface Theme {
  tonicHz: number;
  /** The seven notes of the scale, in semitones above the tonic. */
  scale: readonly number[];
  beatsPerMinute: number;
  /** How late every second eighth note comes, as a share of its length. */
  swing?: number;
  /** The instrument that plays the tune. `overtone` adds a quiet copy at that multiple of the pitch. */
  lead: { wave: OscillatorType; gain: number; ringSeconds: number; overtone?: number };
  /** One bar each, played under every chord. In these two lines, 1 is the chord's own first note. */
  bass: string;
  backing: string;
  /** `chords` has a digit for each bar, and `tune` has the same bars with a space between them. */
  phrases: readonly (readonly [chords: string, tune: string])[];
}

/** Notes are queued this far ahead, so that an uneven frame does not show in the beat. */
const LOOKAHEAD_SECONDS = 0.12;
/** The tempo rises by this share as danger goes from 0 to 1. */
const HURRY = 0.5;

/** The length of one eighth note. */
export const stepSeconds = ({ beatsPerMinute }: Theme, danger: number): number =>
  30 / (beatsPerMinute * (1 + HURRY * danger));

/** The pitch of the note that is `degree` notes above the tonic. A degree of -7 is an octave below it. */
function pitchOf({ tonicHz, scale }: Theme, degree: number): number {
  const octave = Math.floor(degree / scale.length);
  return semitones(tonicHz, 12 * octave + scale[degree - octave * scale.length]);
}

/** The note that starts at this place in a bar, with its length in eighth notes. It is null if none starts there. */
function noteAt(bar: string, place: number): { degree: number; steps: number } | null {
  const note = /^\d-*/.exec(bar.slice(place))?.[0];
  return note === undefined ? null : { degree: Number(note[0]) - 1, steps: note.length };
}

/** The highest note of the chord that lies at least a third below a note of the tune. */
const harmonyFor = (degree: number, root: number): number =>
  degree - ([2, 3].find((below) => [0, 2, 4].includes((degree - below - root + 14) % 7)) ?? 4);

/** As danger grows, a tick and then an alarm join the music. */
function warningsAt(step: number, danger: number, rootHz: number): Tone[] {
  const tones: Tone[] = [];
  if (danger > 0.55 && step % 2 === 1) tones.push({ hz: 5200, seconds: 0.025, gain: 0.05, wave: 'square' });
  if (danger > 0.8)
    tones.push({ hz: semitones(rootHz, step % 2), seconds: 0.12, gain: 0.09, wave: 'sawtooth' });
  return tones;
}

/** The tones that start on this eighth note. Every second time through the theme, a second voice joins the tune. */
export function tonesAt(theme: Theme, step: number, danger: number): Tone[] {
  const { lead, bass, backing, phrases } = theme;
  const chords = phrases.map(([each]) => each).join('');
  const bars = phrases.flatMap(([, tune]) => tune.split(' '));
  const [barsPlayed, place] = [Math.floor(step / bass.length), step % bass.length];
  const root = Number(chords[barsPlayed % bars.length]) - 1;
  const eighth = stepSeconds(theme, danger);

  const tones = warningsAt(step, danger, pitchOf(theme, root - 7));
  const low = noteAt(bass, place);
  if (low) {
    const seconds = (low.steps + 0.6) * eighth;
    tones.push({ hz: pitchOf(theme, root + low.degree - 14), seconds, gain: 0.45, wave: 'triangle' });
  }
  const middle = noteAt(backing, place);
  if (middle) tones.push({ hz: pitchOf(theme, root + middle.degree - 7), seconds: 1.5 * eighth, gain: 0.1 });
  const high = noteAt(bars[barsPlayed % bars.length], place);
  if (high) {
    const { wave, gain, ringSeconds, overtone } = lead;
    const tone = { hz: pitchOf(theme, high.degree), seconds: high.steps * eighth + ringSeconds, gain, wave };
    tones.push(tone);
    if (overtone) tones.push({ hz: tone.hz * overtone, seconds: tone.seconds / 2, gain: gain / 4 });
    if (Math.floor(barsPlayed / bars.length) % 2 === 1)
      tones.push({ ...tone, hz: pitchOf(theme, harmonyFor(high.degree, root)), gain: gain / 2 });
  }
  return tones;
}

/** Plays a theme, but only while `advance` is being called, so that the music stops when the game does. */
export class Sequencer {
  private step = 0;
  private untilNext = 0;

  constructor(
    private readonly theme: Theme,
    private readonly play: (tone: Tone) => void,
  ) {}

  advance(elapsedMs: number, danger: number): void {
    const { theme } = this;
    const eighth = stepSeconds(theme, danger);
    this.untilNext = Math.max(0, this.untilNext - elapsedMs / 1000);
    for (; this.untilNext < LOOKAHEAD_SECONDS; this.untilNext += eighth, this.step++) {
      const after = this.untilNext + (this.step % 2) * (theme.swing ?? 0) * eighth;
      for (const tone of tonesAt(theme, this.step, danger)) this.play({ ...tone, after });
    }
  }
}
