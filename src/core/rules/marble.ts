export const COLOURS = ['R', 'O', 'G', 'B', 'K'] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_NAMES: Record<Colour, string> = {
  R: 'red',
  O: 'orange',
  G: 'green',
  B: 'blue',
  K: 'black',
};

/** Stands for a refill whose colour is not known yet. It is used only when looking ahead, never in a real round. */
export const UNDEALT = '?';

/**
 * A marble is stored as its text in board notation. The classic rules use only the five colours; see specials.ts for
 * the rest.
 */
export type Marble = Colour | 'W' | 'S' | `${Colour}*` | `${Colour}+` | typeof UNDEALT;
