import {
  coordinatesIn,
  drawSquare,
  FOLLOWERS,
  isSameSquare,
  type Cell,
  type Landscape,
  type Square,
  type TileSet,
} from '@paddock/carcassonne-rules';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Shade } from './palette.ts';
import { SideRuler, TopRuler } from './rulers.tsx';
import { Strip } from './strip.tsx';
import type { Window } from './window.ts';

interface Props {
  readonly tileSet: TileSet;
  readonly landscape: Landscape;
  readonly window: Window;
  /** The square that the rulers point at. */
  readonly pointed: Square;
  /** The tile there is not laid yet. */
  readonly isProposed?: boolean;
  /** Tiles to mark at their corners, in the colour of whoever laid them. */
  readonly framed: readonly (Square & { readonly seat?: number })[];
}

const CORNERS = ['╭     ╮', '       ', '╰     ╯'];

export function Board({
  tileSet,
  landscape,
  window,
  pointed,
  isProposed,
  framed,
}: Props): ReactElement {
  const [xs, ys] = [coordinatesIn(window.xs), coordinatesIn(window.ys)];
  const shadeOf = (square: Square): Shade => {
    if (isProposed && isSameSquare(square, pointed)) return 'proposed';
    return (square.x + square.y) % 2 === 0 ? 'light' : 'dark';
  };
  const rows = ys.flatMap((y) => {
    const pictures = xs.map((x) => {
      const picture = drawSquare(tileSet, landscape, { x, y });
      const frame = framed.find((square) => isSameSquare(square, { x, y }));
      return frame ? withCorners(picture, FOLLOWERS[frame.seat ?? -1] ?? 'marker') : picture;
    });
    return pictures[0]!.map((_, row) => (
      <Text key={`${y} ${row}`} wrap="truncate">
        <SideRuler ys={window.ys} pointed={pointed.y} {...{ y, row }} />
        {xs.map((x, column) => (
          <Strip key={x} cells={pictures[column]![row]!} shade={shadeOf({ x, y })} />
        ))}
      </Text>
    ));
  });
  return (
    <Box flexDirection="column" flexShrink={0}>
      <TopRuler xs={window.xs} pointed={pointed.x} />
      {rows}
    </Box>
  );
}

/** A farmer or a mark in a corner stays. */
function withCorners(picture: readonly Cell[][], figure: NonNullable<Cell['figure']>): Cell[][] {
  return picture.map((cells, row) =>
    cells.map((cell, column) => {
      const glyph = CORNERS[row]![column]!;
      return glyph === ' ' || cell.figure ? cell : { ...cell, glyph, figure };
    }),
  );
}
