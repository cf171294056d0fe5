import type { JSX } from 'preact';
import type { Board, Key } from '../../core/rules/board';
import { pitchLine, REACH } from '../../core/rules/board';
import { COLOUR_NAMES, type Colour, type Marble } from '../../core/rules/marble';
import { findRun } from '../../core/rules/run';
import { specialKind } from '../../core/rules/specials';
import { MARBLE_ART, marbleLayers } from '../art';
import { Icon } from './icon';

export const KEY_NAMES: Record<Key, string> = { L: 'left', R: 'right', U: 'up', D: 'down', T: 'rotate' };

export const marbleName = (marble: Marble): string =>
  [COLOUR_NAMES[marble[0] as Colour], specialKind(marble)].filter(Boolean).join(' ');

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

/** A board in the page's own elements, for menus. It shows `reach` rows on each side of the line. */
export function BoardDiagram({ board, reach = REACH }: { board: Board; reach?: number }): JSX.Element {
  const line = pitchLine(board);
  const run = findRun(line);
  const matched = (column: number): boolean =>
    run !== null && column >= run.start && column < run.start + run.size;
  return (
    <div
      class="diagram"
      role="img"
      aria-label={`Pitch line: ${line.map(marbleName).join(', ')}. Cursor on column ${board.cursor + 1}.`}
      style={{ '--reach': reach, '--cursor': board.cursor }}
    >
      <div class="diagram-bed">
        {board.columns.map(({ marbles, above }, column) => (
          <div key={column} class="diagram-groove">
            <div class="diagram-stack" style={{ '--above': above }}>
              {marbles.map((marble, index) => (
                <span key={index} class={index === above && matched(column) ? 'matched' : ''}>
                  <MarbleIcon marble={marble} />
                </span>
              ))}
            </div>
          </div>
        ))}
      </div>
      <div class="diagram-line" />
      <div class="diagram-cursor" />
    </div>
  );
}
