import { printable } from '../core/common/input-error';

type Rows = readonly (readonly (string | number)[])[];

/**
 * Returns a function that prints rows as they come, widening the columns when it must. Every cell goes through
 * `printable`, because some of the text comes from files.
 */
export function createTable(): (rows: Rows) => void {
  const widths: number[] = [];
  return (rows) => {
    const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
    for (const row of cells) {
      for (const [column, { length }] of row.entries())
        widths[column] = Math.max(widths[column] ?? 0, length);
    }
    for (const row of cells) {
      console.log(
        row
          .map((cell, column) => cell.padEnd(widths[column]))
          .join('  ')
          .trimEnd(),
      );
    }
  };
}

export const printTable = (rows: Rows): void => createTable()(rows);

export const complain = (message: string): void => console.error(`marbles: ${printable(message)}`);

export const printJson = (value: unknown): void => console.log(printable(JSON.stringify(value)));

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

/**
 * Returns a function that reports progress on standard error, given the share that is done (0 to 1). A terminal gets
 * one line that updates in place, and a file or pipe gets a new line for each tenth.
 */
export function createReporter(): (share: number, line: string) => void {
  let tenths = 0;
  return (share, line) => {
    clearProgress();
    if (process.stderr.isTTY) process.stderr.write(share < 1 ? line : '');
    else if (Math.floor(10 * share) > tenths) console.error(line);
    tenths = Math.floor(10 * share);
  };
}

/** Returns the function to call as each of `total` things is done. */
export function createProgress(label: string, total: number): () => void {
  const report = createReporter();
  let done = 0;
  return () => {
    done++;
    if (total > 1) report(done / total, `${label}: ${done}/${total}`);
  };
}
