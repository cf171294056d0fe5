export const formatCount = (count: number): string => count.toLocaleString('en');

/** A count with its noun, such as "1 key" or "1,200 keys". */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

export const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

/** Joins items as in "red, green and blue". */
export const listed = (items: readonly string[]): string =>
  [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
