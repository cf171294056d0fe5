import { printable } from '../core/common/input-error';

/** Prints aligned columns. Every cell is made printable, as some come from files. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = cells[0].map((_, column) =>
    cells.reduce((width, row) => Math.max(width, row[column].length), 0),
  );
  for (const row of cells) {
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
  }
}

export const printJson = (value: unknown): void => console.log(printable(JSON.stringify(value)));

export const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

/** Reports progress on standard error: one line that updates on a terminal, else a line for each tenth. */
export function createProgress(label: string, total: number): () => void {
  let done = 0;
  const tenth = (count: number): number => Math.floor((10 * count) / total);
  return () => {
    done++;
    if (total === 1) return;
    const line = `${label}: ${done}/${total}`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? line : ''}`);
    else if (tenth(done) > tenth(done - 1)) console.error(line);
  };
}
