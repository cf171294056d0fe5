import { isJackpot } from '../../../core/match/emphasis';
import type { KeyEvent, RoundEvent, RunEvent, Seat } from '../../../core/rules/events';
import { playTone } from './speakers';
import { semitones, type Tone } from './synth';

const C5 = 523.25;
/** Each link of a chain starts one note higher on this scale, which is in semitones. */
const LINK_STEPS = [0, 2, 4, 7, 9, 12, 14, 16];
const CHORD = [0, 4, 7, 12, 16];
const FANFARE = [0, 7, 12, 16, 19, 24, 19, 24];
/** The volume of a board that no person at this screen is playing, as a share of full volume. */
const DISTANT = 0.35;
/** Only this many of a frame's events make a sound, because fast-forward can bring hundreds at once. */
const MAX_EVENTS = 5;

const arpeggio = (steps: number[], gap: number, seconds: number, gain = 0.3): Tone[] =>
  steps.map((step, index) => ({
    hz: semitones(C5, step),
    seconds,
    gain,
    wave: 'triangle',
    after: index * gap,
  }));

/** Two partials out of tune with each other sound like glass. */
const clink = (hz: number, gain: number): Tone[] => [
  { hz, seconds: 0.07, gain },
  { hz: hz * 2.76, seconds: 0.035, gain: gain / 2 },
];

function keyTones({ key, column, blocked }: KeyEvent): Tone[] {
  if (blocked) return [{ hz: 130, toHz: 80, seconds: 0.1, gain: 0.45, wave: 'triangle' }];
  if (key === 'T')
    return [{ hz: 320, toHz: 760, seconds: 0.11, gain: 0.18, wave: 'triangle' }, ...clink(1250, 0.12)];
  if (key === 'U' || key === 'D') return clink(key === 'U' ? 1180 : 940, 0.25);
  return [{ hz: semitones(440, 2 * column), seconds: 0.04, gain: 0.14, wave: 'triangle' }];
}

/** Each link is higher and louder than the last, over a bass that climbs with it. */
function runTones(event: RunEvent): Tone[] {
  const { run, link } = event;
  const reached = Math.min(link, LINK_STEPS.length) - 1;
  const root = LINK_STEPS[reached];
  const steps = isJackpot(event) ? FANFARE : CHORD.slice(0, run.size).map((step) => root + step);
  const tones = arpeggio(steps, isJackpot(event) ? 0.075 : 0.045, 0.3, 0.3 + 0.03 * reached);
  if (link > 1)
    tones.push({ hz: semitones(C5 / 4, root), seconds: 0.28, gain: 0.05 * reached, wave: 'sawtooth' });
  if (run.size === 5) tones.push({ hz: 160, toHz: 45, seconds: isJackpot(event) ? 1 : 0.5, gain: 0.6 });
  return tones;
}

export function tonesFor(event: RoundEvent): Tone[] {
  switch (event.type) {
    case 'key':
      return keyTones(event);
    case 'run':
      return runTones(event);
    case 'remove':
      return [
        { hz: 700, toHz: event.cells.length > 5 ? 50 : 180, seconds: 0.03 * event.cells.length, gain: 0.25 },
      ];
    case 'add':
      return event.from === 'incoming'
        ? clink(event.marble === 'S' ? 170 : 520 + 30 * event.column, 0.2)
        : [];
  }
}

/** Plays the sounds of a frame's events. The seats in `near` are at full volume, and any other is quieter. */
export function playEvents(events: readonly RoundEvent[], near: readonly Seat[]): void {
  for (const event of events.slice(-MAX_EVENTS)) {
    const volume = near.includes(event.seat) ? 1 : DISTANT;
    for (const tone of tonesFor(event)) playTone('effects', { ...tone, gain: tone.gain * volume });
  }
}

const JINGLES = {
  count: arpeggio([-5], 0, 0.15),
  go: arpeggio([7, 12], 0.06, 0.35),
  win: arpeggio([0, 4, 7, 12, 7, 12, 16], 0.1, 0.45),
  lose: arpeggio([-1, -3, -6, -12], 0.18, 0.5),
  danger: arpeggio([6, 0, 6, 0], 0.09, 0.1),
  overflow: [0, 0.22, 0.44].map(
    (after): Tone => ({ hz: 1100, toHz: 520, seconds: 0.2, gain: 0.2, wave: 'sawtooth', after }),
  ),
  // The tray bursts: a crack, and then glass marbles hitting the floor.
  burst: [
    { hz: 220, toHz: 30, seconds: 0.45, gain: 0.5, wave: 'square' } satisfies Tone,
    ...[0.3, 0.42, 0.5, 0.63, 0.7, 0.84, 0.95].map((after, index) => ({
      hz: 1900 + 370 * ((3 * index) % 5),
      seconds: 0.06,
      gain: 0.3 - after / 5,
      after,
    })),
  ],
  click: clink(1400, 0.1),
};

export function playJingle(name: keyof typeof JINGLES): void {
  for (const tone of JINGLES[name]) playTone('effects', tone);
}
