import { count } from '@paddock/engine';
import { FOLLOWERS, type Index } from '../interfaces/index.ts';
import { tilesLeft, type CarcassonneView } from '../rules/view.ts';
import { DIRECTIONS } from '../tiles/geometry.ts';
import { formatSquare } from '../tiles/notation.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { coordinatesIn, drawSquare, INITIALS, spanOf, type Landscape } from './board-picture.ts';
import { drawFace, TILE_WIDTH, type Cell, type Picture } from './tile-picture.ts';

// prettier-ignore
const ASCII: Readonly<Record<string, string>> = {
  '·': '.', '▄': '.', '▀': '.', '█': '#', '●': 'o',
  '═': '-', '║': '|', '╚': '+', '╔': '+', '╗': '+', '╝': '+',
};

const MARGIN = 4;
const GAP = '   ';

export const LEGEND =
  'Key: # castle  * pennant  -|+ road  o road end  [+] abbey  R follower  r farmer';

/** A whole view in ASCII: the board, the scores, and the tile that waits to be laid. */
export function renderView(tileSet: TileSet, view: CarcassonneView): string {
  const scores = view.players.map(({ score, supply, out }, seat) => {
    const follower = FOLLOWERS[seat]!;
    const state = out ? 'out' : `${count(supply, 'follower')} in hand`;
    return `${INITIALS[follower]} ${follower}: ${count(score, 'point')}, ${state}`;
  });
  const drawn = view.drawn === null ? [] : ['', ...renderRotations(tileSet, view.drawn)];
  const left = `${count(tilesLeft(view), 'tile')} left`;
  return [...renderBoard(tileSet, labelled(view)), LEGEND, '', ...scores, left, ...drawn].join(
    '\n',
  );
}

/** A view's board, with its coordinates on each square where the drawn tile fits. */
export function labelled(view: CarcassonneView): Landscape {
  return { ...view, labels: view.places.map((place) => ({ ...place, text: formatSquare(place) })) };
}

/** With x along the top and y down the side. */
export function renderBoard(tileSet: TileSet, landscape: Landscape): string[] {
  const squares = [...landscape.tiles, ...(landscape.labels ?? [])];
  const xs = coordinatesIn(spanOf(squares.map(({ x }) => x)));
  const rows = coordinatesIn(spanOf(squares.map(({ y }) => y))).flatMap((y) =>
    sideBySide(
      xs.map((x) => drawSquare(tileSet, landscape, { x, y })),
      '',
    ).map((text, row) => `${row === 1 ? y : ''} `.padStart(MARGIN) + text),
  );
  return [' '.repeat(MARGIN) + xs.map(heading).join(''), ...rows].map((line) => line.trimEnd());
}

export function renderRotations(tileSet: TileSet, index: Index): string[] {
  const pictures = DIRECTIONS.map((rotation) => drawFace(tileSet.face(index, rotation)));
  const rows = [DIRECTIONS.map(heading).join(GAP), ...sideBySide(pictures, GAP)];
  return rows.map((row) => (' '.repeat(MARGIN) + row).trimEnd());
}

/** A number above the middle of a tile. */
export function heading(number: number): string {
  return String(number)
    .padStart(Math.ceil(TILE_WIDTH / 2))
    .padEnd(TILE_WIDTH);
}

function sideBySide(pictures: readonly Picture[], gap: string): string[] {
  return pictures[0]!.map((_, row) => pictures.map((picture) => toAscii(picture[row]!)).join(gap));
}

function toAscii(cells: readonly Cell[]): string {
  return cells.map(({ glyph }) => ASCII[glyph] ?? glyph).join('');
}
