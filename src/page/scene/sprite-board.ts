// Tracks which sprite is in which cell. The round's state decides that, and events only say where a sprite moves from.
import { addMarble, type Board, pressKey, REACH, ROWS, removeMarble } from '../../core/rules/board';
import type { RoundEvent } from '../../core/rules/events';
import type { Marble } from '../../core/rules/marble';

/** A board of sprites that mirrors a board of marbles. */
export class SpriteBoard<Sprite extends { readonly marble: Marble; destroy(): void }> {
  readonly board: Board<Sprite> = { columns: [], cursor: 0 };

  /** `row` counts down from the pitch line. */
  constructor(private readonly createSprite: (marble: Marble, column: number, row: number) => Sprite) {}

  /** Applies an event to the sprites, skipping any part that does not fit them. Returns those added or removed. */
  follow(event: RoundEvent): Sprite[] {
    const { columns } = this.board;
    if (event.type === 'key' && !event.blocked) pressKey({ columns, cursor: event.column }, event.key);
    if (event.type === 'add' && columns[event.column].marbles.length < ROWS) {
      const sprite = this.createSprite(event.marble, event.column, event.end === 'top' ? -REACH : REACH);
      addMarble(columns[event.column], sprite);
      return [sprite];
    }
    return (event.type === 'remove' ? event.cells : []).flatMap(({ column, index }) => {
      const { marbles } = columns[column];
      const sprite = marbles.at(index);
      if (sprite === undefined || marbles.length === 1) return [];
      removeMarble(columns[column], index);
      sprite.destroy();
      return [sprite];
    });
  }

  /** Rebuilds the sprites of any column that differs from the real board. */
  sync({ columns }: Board): void {
    columns.forEach(({ marbles, above }, column) => {
      const shown = this.board.columns.at(column);
      const same = (marble: Marble, index: number): boolean => marble === shown?.marbles[index].marble;
      if (shown?.above === above && shown.marbles.length === marbles.length && marbles.every(same)) return;
      for (const sprite of shown?.marbles ?? []) sprite.destroy();
      const sprites = marbles.map((marble, index) => this.createSprite(marble, column, index - above));
      this.board.columns[column] = { marbles: sprites, above };
    });
  }
}
