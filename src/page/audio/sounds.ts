import type { KeyEvent, MatchEvent, RoundEvent, Seat } from '../../core/rules/events';
import { playTone, semitones, type Tone } from './synth';

const C5 = 523.25;
/** Each link of a chain starts higher up this scale. */
const LINK_STEPS = [0, 2, 4, 7, 9, 12, 14, 16];
const CHORD = [0, 4, 7, 12, 16];
/** A bot's board is quieter than a human's. */
const DISTANT = 0.35;
/** Fast-forward can bring hundreds of events in a frame. */
const MAX_EVENTS = 5;

const arpeggio = (steps: number[], gap: number, seconds: number): Tone[] =>
  steps.map((step, index) => ({
    hz: semitones(C5, step),
    seconds,
    gain: 0.3,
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

function matchTones({ run, link }: MatchEvent): Tone[] {
  const root = LINK_STEPS[Math.min(link, LINK_STEPS.length) - 1];
  const notes = arpeggio(
    CHORD.slice(0, run.size).map((step) => root + step),
    0.045,
    0.3,
  );
  return run.size === 5 ? [...notes, { hz: 160, toHz: 45, seconds: 0.5, gain: 0.6 }] : notes;
}

export function tonesFor(event: RoundEvent): Tone[] {
  switch (event.type) {
    case 'key':
      return keyTones(event);
    case 'match':
      return matchTones(event);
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
  click: clink(1400, 0.1),
};

export function playJingle(name: keyof typeof JINGLES): void {
  for (const tone of JINGLES[name]) playTone('effects', tone);
}
