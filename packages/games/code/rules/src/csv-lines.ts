import { dsvFormat } from 'd3-dsv';

/** A line of a list or a history, with the lines after it if a quoted cell runs on into them. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly cells: readonly string[];
  /** As it is written. */
  readonly text: string;
}

const HAS_CONTENT = /[^\s,;="]/;

/** The first `most` lines that are not blank. */
export function splitLines(text: string, delimiter: string, most: number): Line[] {
  const written = text.split(/\r\n?|\n/);
  // CSV knows a quote only at the very start of a cell, and people put spaces there.
  const unpadded = written
    .join('\n')
    .replace(/[^\S\n\t]+/g, ' ')
    .replace(/ ?(^|[\t\n,;]) ?/g, '$1');
  const lines: Line[] = [];
  let end = 0;
  dsvFormat(delimiter).parseRows(unpadded, (cells) => {
    if (lines.length === most) return undefined;
    const [start, content] = [end, cells.join(' ')];
    end += content.split('\n').length;
    if (HAS_CONTENT.test(content))
      lines.push({ number: start + 1, cells, text: written.slice(start, end).join('\n') });
    return undefined;
  });
  return lines;
}

/** Such a quote would take the rows after it for part of one cell. */
export function hasOpenQuote({ text }: Line): boolean {
  return text.trimEnd().includes('\n') && text.split('"').length % 2 === 0;
}
