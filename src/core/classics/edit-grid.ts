import type { Brush, Classic, Setup } from './classic';
import { columnOf, EMPTY, rowOf, type Size } from './grid';

/** Paints a cell. Painting a cell that already holds the symbol erases it, unless this puzzle has no empty cells. */
export function paint(classic: Classic, setup: Setup, cell: number, { symbol, unique }: Brush): Setup {
  const erases = setup.cells[cell] === symbol && classic.filler === undefined;
  const cells = setup.cells.map((held) => (unique && held === symbol ? EMPTY : held));
  return { ...setup, cells: cells.with(cell, erases ? EMPTY : symbol) };
}

/** Crops or pads a grid at the right and the bottom. A unique piece that would be cropped is moved onto the grid. */
export function resize(classic: Classic, setup: Setup, size: Size): Setup {
  const cells = Array.from({ length: size.width * size.height }, (_, cell) => {
    const [column, row] = [columnOf(size, cell), rowOf(size, cell)];
    // The numbers of a magic square mean nothing in one of another size.
    const kept =
      (!classic.square || size.width === setup.width) && column < setup.width && row < setup.height;
    return kept ? setup.cells[row * setup.width + column] : (classic.filler?.(cell) ?? EMPTY);
  });
  const pieces = classic.square ? [] : classic.brushes(setup).filter(({ unique }) => unique);
  for (const { symbol } of pieces) {
    const from = setup.cells.indexOf(symbol);
    if (from < 0 || cells.includes(symbol)) continue;
    const row = Math.min(rowOf(setup, from), size.height - 1);
    const nearest = row * size.width + Math.min(columnOf(setup, from), size.width - 1);
    const taken = pieces.some((piece) => piece.symbol === cells[nearest]);
    cells[taken ? nearest - 1 : nearest] = symbol;
  }
  return { ...setup, ...size, cells };
}
