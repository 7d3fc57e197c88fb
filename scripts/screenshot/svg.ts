import type { IBuffer, IBufferCell } from '@xterm/headless';
import { COLUMNS, ROWS } from './capture.ts';

const CELL = { width: 8, height: 17, baseline: 13 };
const [PADDING, GAP, ACROSS] = [12, 12, 2];
/** The app leaves the last row empty. */
const PANE = {
  width: COLUMNS * CELL.width + 2 * PADDING,
  height: (ROWS - 1) * CELL.height + 2 * PADDING,
};

const [BACKGROUND, FOREGROUND, FAINT] = ['#16191f', '#e4e7eb', '#8b939e'];
const PALETTE = ['#000000', '#ff6b6b', '#69db7c', '#ffd43b', '#4dabf7', '#da77f2', '#4fd6e0'];
const FONT = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

/** Fonts leave gaps between blocks, so these are drawn as shapes: their top and height, in eighths. */
// prettier-ignore
const BLOCKS: Readonly<Record<string, readonly [top: number, height: number]>> = {
  '█': [0, 8], '▀': [0, 4], '▇': [1, 7], '▆': [2, 6], '▅': [3, 5], '▄': [4, 4], '▃': [5, 3], '▂': [6, 2], '▁': [7, 1],
};

interface Look {
  readonly ink: string;
  readonly paper: string | undefined;
  readonly isBold: boolean;
  readonly block: (typeof BLOCKS)[string] | undefined;
}

/** Neighbouring cells that look alike. */
interface Run extends Look {
  readonly column: number;
  readonly glyphs: string[];
}

export function drawScreens(screens: readonly IBuffer[]): string {
  const width = ACROSS * (PANE.width + GAP) - GAP;
  const height = Math.ceil(screens.length / ACROSS) * (PANE.height + GAP) - GAP;
  const panes = screens.flatMap((screen, place) => {
    const x = (place % ACROSS) * (PANE.width + GAP) + PADDING;
    const y = Math.floor(place / ACROSS) * (PANE.height + GAP) + PADDING;
    const rows = Array.from({ length: ROWS - 1 }, (_, row) =>
      runsOf(screen, row)
        .map((run) => drawRun(run, row))
        .join(''),
    );
    return [
      `<g transform="translate(${x} ${y})">`,
      `<rect x="${-PADDING}" y="${-PADDING}" width="${PANE.width}" height="${PANE.height}" rx="10" fill="${BACKGROUND}"/>`,
      `<g shape-rendering="crispEdges">`,
      ...rows.filter(Boolean),
      '</g></g>',
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="${FONT}" font-size="13.3">`,
    ...panes,
    '</svg>\n',
  ].join('\n');
}

function runsOf(screen: IBuffer, row: number): Run[] {
  const runs: Run[] = [];
  let before = '';
  for (let column = 0; column < COLUMNS; column++) {
    const cell = screen.getLine(row)!.getCell(column)!;
    const look = lookOf(cell);
    if (JSON.stringify(look) !== before) runs.push({ ...look, column, glyphs: [] });
    runs.at(-1)!.glyphs.push(cell.getChars() || ' ');
    before = JSON.stringify(look);
  }
  return runs;
}

function lookOf(cell: IBufferCell): Look {
  const plain = cell.isDim() ? FAINT : FOREGROUND;
  return {
    ink: cell.isFgRGB() ? hex(cell.getFgColor()) : (PALETTE[cell.getFgColor()] ?? plain),
    paper: cell.isBgRGB() ? hex(cell.getBgColor()) : undefined,
    isBold: cell.isBold() !== 0,
    block: BLOCKS[cell.getChars()],
  };
}

function hex(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

function drawRun({ column, glyphs, ink, paper, isBold, block }: Run, row: number): string {
  const [x, y] = [column * CELL.width, row * CELL.height];
  const rectangle = (fill: string, [top, height]: readonly [number, number]): string =>
    `<rect x="${x}" y="${y + (top * CELL.height) / 8}" width="${glyphs.length * CELL.width}" height="${(height * CELL.height) / 8}" fill="${fill}"/>`;
  const ground = paper ? rectangle(paper, [0, 8]) : '';
  if (block) return ground + rectangle(ink, block);
  // Each glyph has its own place, so the columns hold in whatever font the reader has.
  const places = glyphs.flatMap((glyph, at) => (glyph === ' ' ? [] : x + at * CELL.width));
  if (places.length === 0) return ground;
  const text = glyphs.join('').replaceAll(' ', '').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const weight = isBold ? ' font-weight="bold"' : '';
  return `${ground}<text x="${places.join(' ')}" y="${y + CELL.baseline}" fill="${ink}"${weight}>${text}</text>`;
}
