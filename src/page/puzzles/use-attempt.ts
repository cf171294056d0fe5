import { useSignal } from '@preact/signals';
import { type Board, type Key, pressKey } from '../../core/rules/board';
import { piecesAfter, runOf } from '../../core/rules/pieces';
import { playEvents } from '../audio/sounds';

export interface Hands {
  keys: string;
  /** Returns whether the key did anything. One that does nothing is not counted. */
  press(key: Key): boolean;
  /** Walks the cursor to a column, a key a step. */
  aim(column: number): void;
  undo(): void;
  restart(): void;
}

/** The player's keys. They are kept in a signal, so that several presses in one frame all count. */
export function useAttempt(start: Board): Hands {
  const keys = useSignal('');
  const press = (key: Key): boolean => {
    const board = piecesAfter(start, keys.value);
    if (runOf(board) !== null) return false;
    const moved = pressKey(board, key);
    playEvents([{ type: 'key', seat: 0, key, column: board.cursor, blocked: !moved }], [0]);
    if (moved) keys.value += key;
    return moved;
  };
  return {
    keys: keys.value,
    press,
    aim(column) {
      const { cursor } = piecesAfter(start, keys.value);
      for (let left = Math.abs(column - cursor); left > 0; left--) press(column > cursor ? 'R' : 'L');
    },
    undo() {
      keys.value = keys.value.slice(0, -1);
    },
    restart() {
      keys.value = '';
    },
  };
}
