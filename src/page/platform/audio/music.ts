import { playTone, semitones, type Tone } from './synth';

const A2 = 110;
/** One chord for each bar, in semitones above A: A minor, F, C, G. */
const CHORDS = [
  [0, 3, 7],
  [-4, 0, 3],
  [3, 7, 10],
  [-2, 2, 5],
];
/** Two passes of four bars, in eighth notes. A digit is a chord tone counted upward; a dot is a rest. */
const MELODY =
  '3.21.2.3' + '4.3.2...' + '2.34.3.2' + '1.2.0...' + '3.45.4.3' + '4.2.3...' + '5.43.2.3' + '2.1.2...';
const STEPS_PER_BAR = 8;
/** Notes are queued this far ahead, so that an uneven frame does not show in the beat. */
const LOOKAHEAD_SECONDS = 0.12;

/** The length of one eighth note. The music speeds up as `danger` goes from 0 to 1. */
export const stepSeconds = (danger: number): number => 30 / (96 + 68 * danger);

/** The tones that start on this eighth note. As danger grows, the bass doubles, then a tick and an alarm join in. */
export function tonesAt(step: number, danger: number): Tone[] {
  const chord = CHORDS[Math.floor(step / STEPS_PER_BAR) % CHORDS.length];
  const tones: Tone[] = [];
  if (step % (danger > 0.35 ? 2 : 4) === 0) {
    tones.push({
      hz: semitones(A2, chord[step % 8 === 4 ? 2 : 0]),
      seconds: 0.4,
      gain: 0.5,
      wave: 'triangle',
    });
  }
  const note = MELODY[step % MELODY.length];
  if (note !== '.') {
    const pitch = chord[Number(note) % 3] + 12 * Math.floor(Number(note) / 3);
    tones.push({ hz: semitones(A2 * 4, pitch), seconds: 0.45, gain: 0.22 });
  }
  if (danger > 0.55 && step % 2 === 1) tones.push({ hz: 5200, seconds: 0.025, gain: 0.05, wave: 'square' });
  if (danger > 0.8)
    tones.push({ hz: semitones(A2 * 2, chord[0] + (step % 2)), seconds: 0.12, gain: 0.09, wave: 'sawtooth' });
  return tones;
}

/** The background music. It plays only while `advance` is being called, so it stops when the game does. */
export class Music {
  private step = 0;
  private untilNext = 0;

  advance(elapsedMs: number, danger: number): void {
    this.untilNext = Math.max(0, this.untilNext - elapsedMs / 1000);
    for (; this.untilNext < LOOKAHEAD_SECONDS; this.untilNext += stepSeconds(danger)) {
      for (const tone of tonesAt(this.step++, danger)) playTone('music', { ...tone, after: this.untilNext });
    }
  }
}
