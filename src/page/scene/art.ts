// The art that the canvas and the menus share.
import type { Key } from '../../core/rules/board';
import type { Marble } from '../../core/rules/marble';
import { specialKind } from '../../core/rules/specials';

const files = import.meta.glob<string>('../../../assets/marbles/*.svg', { eager: true, import: 'default' });

/** The URL of each marble image, keyed by its file name without ".svg". */
export const MARBLE_ART: Record<string, string> = Object.fromEntries(
  Object.entries(files).map(([path, url]) => [path.slice(path.lastIndexOf('/') + 1, -'.svg'.length), url]),
);

/** The names of a marble's layers: the body, which rolls, and those that stay upright over it. */
export function marbleLayers(marble: Marble): { body: string; upright: string[] } {
  const kind = specialKind(marble);
  if (kind === 'stone') return { body: marble, upright: [] };
  return { body: marble[0], upright: kind === 'bomb' || kind === 'refugee' ? ['gloss', kind] : ['gloss'] };
}

/** The icons of the five keys, as SVG paths to stroke on a 24-unit grid. */
export const KEY_GLYPHS: Record<Key, string> = {
  L: 'M19 12H5m6-7-7 7 7 7',
  R: 'M5 12h14m-6-7 7 7-7 7',
  U: 'M12 19V5m-7 6 7-7 7 7',
  D: 'M12 5v14m-7-6 7 7 7-7',
  T: 'M19.5 15A8 8 0 1 1 19 8m1-5v6h-6',
};

const LINK_COLOURS = ['#ffffff', '#9fe8ff', '#7dffb0', '#ff9ff0'];

/** The colour of a link's marks in the overlay of a chain. The later links share the last colour. */
export const linkColour = (link: number | null): string =>
  LINK_COLOURS[Math.min(link ?? 1, LINK_COLOURS.length) - 1];
