import { oneLine, printable } from '@paddock/engine';
import stringWidth from 'fast-string-width';

/** Writes lines to standard output, with any control characters made harmless. */
export function print(...lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function warn(sentence: string): void {
  process.stderr.write(`${printable(sentence)}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves these controls as they are, and some terminals obey them.
  const text = JSON.stringify(value).replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  process.stdout.write(`${text}\n`);
}

/** Lines up the cells of each column, to the left unless the column is among `toTheRight`. */
export function table(
  cells: readonly (readonly string[])[],
  toTheRight: readonly number[] = [],
): string[] {
  const rows = cells.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach(
      (cell, column) => (widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell))),
    );
  }
  const pad = (cell: string, column: number): string => {
    const room = ' '.repeat(widths[column]! - stringWidth(cell));
    return toTheRight.includes(column) ? room + cell : cell + room;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
