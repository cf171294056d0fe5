export const COLOURS = ['R', 'O', 'G', 'B', 'K'] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_NAMES: Record<Colour, string> = {
  R: 'red',
  O: 'orange',
  G: 'green',
  B: 'blue',
  K: 'black',
};

/** In a look ahead, a refill whose colour nobody knows yet. No round ever holds one. */
export const UNDEALT = '?';

/** A marble is its notation. The classic rules use only the five colours; see specials.ts for the rest. */
export type Marble = Colour | 'W' | 'S' | `${Colour}*` | `${Colour}+` | typeof UNDEALT;
