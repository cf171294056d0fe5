import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Player } from '../../core/match/settings';
import type { Seat } from '../../core/rules/events';

export type Mood = 'calm' | 'worried' | 'happy' | 'beaten';

interface Look {
  light: string;
  dark: string;
  /** An SVG path for the markings inside the glass. */
  pattern?: string;
  /** Brows, hats and the like: a path and its fill. */
  extra?: [string, string];
  /** How far the eyelids are closed, from 0 (wide awake) to 1. */
  lids?: number;
  slitPupils?: boolean;
}

const INK = '#1a1530';
const STERN_BROWS: Look['extra'] = ['M22 33l23 9 1-6-21-8zm56 0-23 9-1-6 21-8z', INK];
const CROWN: Look['extra'] = ['M28 24 23 3l15 10L50 0l12 13L77 3l-5 21q-22-6-44 0z', '#ffd43b'];

// biome-ignore format: one face a line
const LOOKS: Record<string, Look> = {
  human: { light: '#ffe98a', dark: '#e09a12' },
  paper: { light: '#ffffff', dark: '#9aa6c8', extra: ['M50 4 92 18 50 32 8 18zM86 20v18h4V19z', '#6255d4'] },
  exact: { light: '#9ff3e6', dark: '#168a86', lids: 0.3, pattern: 'M48 8h4v22h-4zM6 64h16v4H6zm72 0h16v4H78z' },
  master: { light: '#c9a2ff', dark: '#4d1fa8', extra: CROWN, lids: 0.35 },
  novice: { light: '#c9f59a', dark: '#4f9c2a', extra: ['M50 16C36 16 32 8 32 2q16 0 18 10Q54 0 70 2q-2 14-20 14z', '#2f9e44'] },
  idle: { light: '#d5d3e6', dark: '#77748f', lids: 0.9 },
  level1: { light: '#ffd3e4', dark: '#e0699b', lids: 0.45, extra: ['M48 15C38 4 54-3 60 5c-8-2-10 3-5 10z', '#a8386b'] },
  level2: { light: '#b5e4ff', dark: '#3288d6', extra: ['M19 29C26 2 72 0 79 25l18 7q-40-7-78-3z', '#f0453f'] },
  level3: { light: '#ffd29c', dark: '#d9661a', pattern: 'M10 36q40-26 80 0v-7Q50 2 10 29zM12 76q38 22 76 0v7q-38 22-76 0z', extra: ['M72 19 56 6v22zl19-9-3 24z', '#8a4fe0'] },
  level4: { light: '#c6f57a', dark: '#2e8f3c', slitPupils: true, extra: ['M14 33 13 3l25 12zm72 0L87 3 62 15z', '#3f9e42'] },
  level5: { light: '#f2f5fa', dark: '#566178', lids: 0.4, pattern: 'M6 24h88v5H6z', extra: ['M2 44h9v20H2zm87 0h9v20h-9zM47 0h6v12h-6z', '#8792a8'] },
  level6: { light: '#f0706a', dark: '#6e0a1c', lids: 0.3, extra: ['M24 22C10 22 2 14 5 0q8 12 29 13zm52 0c14 0 22-8 19-22q-8 12-29 13z', '#fff0d0'] },
  level7: { light: '#f2b5f5', dark: '#7d2394', pattern: 'M50 9Q2 40 24 90h-8Q-4 36 50 9q54 27 34 81h-8Q98 40 50 9z', extra: STERN_BROWS },
  level8: { light: '#7873a8', dark: '#14121f', extra: CROWN, lids: 0.4, slitPupils: true },
};
const SECOND_PERSON: Look = {
  light: '#ffc9b8',
  dark: '#d9483f',
  extra: ['M27 19Q30 3 42 9 48-3 57 8 70 1 73 19 50 8 27 19z', '#b5651d'],
};
const STRANGER: Look = { light: '#b8c0ff', dark: '#4a52b8' };

const MOUTHS: Record<Mood, string> = {
  calm: 'M39 71q11 9 22 0q-11 4-22 0z',
  happy: 'M35 68h30q-2 16-15 16T35 68z',
  worried: 'M43 77a7 7 0 1 1 14 0q-7 4-14 0z',
  beaten: 'M39 78q11-11 22 0q-11-6-22 0z',
};

export const isSecondPerson = (players: readonly Player[], seat: Seat): boolean =>
  seat === 1 && players.every(({ kind }) => kind === 'human');

interface Props {
  player: Player;
  mood?: Mood;
  /** Set for the second of two human players, who gets a different face. */
  second?: boolean;
}

export function Face({ player, mood = 'calm', second }: Props): JSX.Element {
  const id = useId();
  const name = player.kind === 'human' ? 'human' : player.name;
  const look = second ? SECOND_PERSON : Object.hasOwn(LOOKS, name) ? LOOKS[name] : STRANGER;
  const { light, dark, pattern, extra, lids = 0, slitPupils } = look;
  const lid = mood === 'worried' ? 0 : mood === 'beaten' ? 0.6 : lids;
  return (
    <svg class={`face ${mood}`} viewBox="-2 -3 104 104" aria-hidden="true">
      <radialGradient id={`${id}glass`} cx=".36" cy=".3" r=".8">
        <stop stop-color={light} />
        <stop offset="1" stop-color={dark} />
      </radialGradient>
      <clipPath id={`${id}ball`}>
        <circle cx="50" cy="54" r="44" />
      </clipPath>
      <circle cx="50" cy="54" r="44" fill={`url(#${id}glass)`} stroke="#fff6" stroke-width="1.5" />
      <path d={pattern} fill="#fff5" clip-path={`url(#${id}ball)`} />
      <ellipse cx="29" cy="27" rx="9" ry="5" transform="rotate(-38 29 27)" fill="#fffb" />
      {[35, 65].map((x) => (
        <g key={x} transform={`translate(${x} 51)`}>
          <circle r="11" fill="#fff" />
          <ellipse
            cy="1"
            rx={slitPupils || mood === 'worried' ? 3 : 6}
            ry={mood === 'worried' ? 3.5 : 7}
            fill={INK}
          />
          <circle cx="-2" cy="-2" r="2" fill="#fff" />
          <circle r="11.5" fill={dark} style={{ clipPath: `inset(0 0 ${100 - 100 * lid}% 0)` }} />
        </g>
      ))}
      <path
        d={MOUTHS[mood]}
        fill={INK}
        stroke={name === 'level8' ? '#d5d1f5' : INK}
        stroke-width="2.5"
        stroke-linejoin="round"
      />
      {extra && <path d={extra[0]} fill={extra[1]} stroke="#0005" stroke-linejoin="round" />}
      {mood === 'worried' && <path d="M86 26q10 14 0 16-10-2 0-16z" fill="#9fdcff" />}
    </svg>
  );
}
