import type { JSX } from 'preact';
import type { Key } from '../../core/rules/board';
import { type Board, pitchLine } from '../../core/rules/board';
import { COLOUR_NAMES, type Colour, type Marble } from '../../core/rules/marble';
import { specialKind } from '../../core/rules/specials';
import { MARBLE_ART, marbleLayers } from '../scene/art';
import { Icon } from './icon';

export const KEY_NAMES: Record<Key, string> = { L: 'left', R: 'right', U: 'up', D: 'down', T: 'rotate' };

export const marbleName = (marble: Marble): string =>
  [COLOUR_NAMES[marble[0] as Colour], specialKind(marble)].filter(Boolean).join(' ');

/** What a screen reader says of a board. */
export const describeLine = (board: Board): string =>
  `Pitch line: ${pitchLine(board).map(marbleName).join(', ')}. Cursor on column ${board.cursor + 1}.`;

/** One marble, as wide as the CSS variable --marble. */
export function MarbleIcon({ marble }: { marble: Marble }): JSX.Element {
  const { body, upright } = marbleLayers(marble);
  const layers = [body, ...upright].reverse().map((name) => `url("${MARBLE_ART[name]}")`);
  return <span class="marble" style={{ backgroundImage: layers.join() }} />;
}

/** Keys as caps, with the first `done` of them dimmed. */
export function KeyCaps({ keys, done = 0 }: { keys: string; done?: number }): JSX.Element {
  const list = Array.from(keys) as Key[];
  return (
    <span class="key-caps" role="img" aria-label={list.map((key) => KEY_NAMES[key]).join(', ') || 'no keys'}>
      {list.map((key, index) => (
        <span key={index} class={`key-cap ${index < done ? 'done' : ''}`}>
          <Icon name={key} />
        </span>
      ))}
    </span>
  );
}
