import { useSignal } from '@preact/signals';
import { type Board, type Key, pressKey } from '../../core/rules/board';
import { piecesAfter, runOf } from '../../core/rules/pieces';
import { playEvents } from '../audio/sounds';

export interface Hands {
  keys: string;
  /** A key that does nothing is not counted. Keys given the same `gesture` are undone together. */
  press(key: Key, gesture?: object): void;
  /** Walks the cursor to a column, a key a step. */
  aim(column: number, gesture: object): void;
  undo(): void;
  restart(): void;
}

/** The player's keys. They are kept in a signal, so that several presses in one frame all count. */
export function useAttempt(start: Board): Hands {
  const pressed = useSignal<{ key: Key; gesture: object }[]>([]);
  const keys = (): string => pressed.value.map(({ key }) => key).join('');
  const press = (key: Key, gesture = {}): void => {
    const board = piecesAfter(start, keys());
    if (runOf(board) !== null) return;
    const moved = pressKey(board, key);
    playEvents([{ type: 'key', seat: 0, key, column: board.cursor, blocked: !moved }], [0]);
    if (moved) pressed.value = [...pressed.value, { key, gesture }];
  };
  return {
    keys: keys(),
    press,
    aim(column, gesture) {
      const { cursor } = piecesAfter(start, keys());
      for (let left = Math.abs(column - cursor); left > 0; left--)
        press(column > cursor ? 'R' : 'L', gesture);
    },
    undo() {
      const last = pressed.value.at(-1)?.gesture;
      pressed.value = pressed.value.filter(({ gesture }) => gesture !== last);
    },
    restart() {
      pressed.value = [];
    },
  };
}
