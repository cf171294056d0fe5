import { HEAD, LINE_MASK, type PackedBoard, WORDS } from './packed-board';

const FIRST_CAPACITY = 64;

/** Gives each distinct packed board a small integer, so that a search state is one number and needs no allocation. */
export class BoardTable {
  size = 0;
  private words = new Int32Array(FIRST_CAPACITY * WORDS);
  /** A hash table with open addressing, which is at most half full. A slot holds a board's id + 1, or 0 if free. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);

  /** The board's id. A new board is given the next id, unless `mayAdd` is false, in which case the result is -1. */
  idOf(board: PackedBoard, mayAdd = true): number {
    if (this.size * WORDS === this.words.length) this.grow();
    const { slots, words } = this;
    let slot = hashWords(board, 0) & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const base = (slots[slot] - 1) * WORDS;
      let word = HEAD;
      while (word >= 0 && words[base + word] === board[word]) word--;
      if (word < 0) return slots[slot] - 1;
    }
    if (!mayAdd) return -1;
    for (let word = 0; word < WORDS; word++) words[this.size * WORDS + word] = board[word];
    slots[slot] = ++this.size;
    return this.size - 1;
  }

  /** Copies a board into `target` and returns it. */
  load(id: number, target: PackedBoard): PackedBoard {
    for (let word = 0; word < WORDS; word++) target[word] = this.words[id * WORDS + word];
    return target;
  }

  line(id: number): number {
    return this.words[id * WORDS + HEAD] & LINE_MASK;
  }

  private grow(): void {
    const words = new Int32Array(this.words.length * 2);
    words.set(this.words);
    const slots = new Int32Array(this.slots.length * 2);
    for (let id = 0; id < this.size; id++) {
      let slot = hashWords(words, id * WORDS) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = id + 1;
    }
    this.words = words;
    this.slots = slots;
  }
}

export function hashWords(words: Int32Array, base: number): number {
  let hash = 0;
  for (let word = 0; word < WORDS; word++) {
    hash = Math.imul(hash ^ words[base + word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
