import type { Classic } from './classic';
import { knight } from './knight';
import { magicSquare } from './magic-square';
import { maze } from './maze';
import { wordSearch } from './word-search';

export const CLASSICS = { maze, wordSearch, knight, magicSquare } satisfies Record<string, Classic>;
export type ClassicName = keyof typeof CLASSICS;
