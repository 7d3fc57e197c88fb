import {
  coordinatesIn,
  DIRECTIONS,
  drawFollower,
  EAST,
  GARDEN,
  isSameSquare,
  spanOf,
  terrainAt,
  WEST,
  type CarcassonneView,
  type Cell,
  type Face,
  type Square,
  type Terrain,
  type TileSet,
} from '@paddock/carcassonne-rules';
import { Pager, useFrameSize } from '@paddock/terminal-kit';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import { DEAD } from './palette.ts';
import { Strip } from './strip.tsx';
import { RULER_WIDTH } from './window.ts';

interface Props {
  readonly tileSet: TileSet;
  readonly view: CarcassonneView;
  readonly dead: readonly Square[];
  readonly onBack: () => void;
}

/** By the edges that have a road, with a bit each from north clockwise. */
const ROADS = '·║═╚║║╔╠═╝═╩╗╣╦╬';
const SIDES: Readonly<Record<string, string>> = { road: '═', castle: '█', field: '·', water: '≈' };

/** The whole board, with each tile one row high: its west edge, its middle and its east edge. */
export function Overview({ tileSet, view, dead, onBack }: Props): ReactElement {
  const area = useFrameSize();
  const squares = [...view.tiles, ...dead];
  const [xs, ys] = (['x', 'y'] as const).map((axis) =>
    coordinatesIn(spanOf(squares.map((square) => square[axis]))),
  ) as [number[], number[]];
  const across = area.columns - RULER_WIDTH - 2;
  // A wide board keeps the middles, and the east edges if it can.
  const [from, to] = xs.length * 3 <= across ? [0, 3] : xs.length * 2 <= across ? [1, 3] : [1, 2];

  const sketch = (square: Square): Cell[] => {
    const isHere = (thing: Square): boolean => isSameSquare(thing, square);
    const tile = view.tiles.find(isHere);
    const blank = { glyph: ' ' };
    if (!tile) return [blank, dead.some(isHere) ? { glyph: DEAD, figure: 'marker' } : blank, blank];
    const face = tileSet.face(tile.index, tile.rotation);
    const post = view.posts.find(isHere);
    const middle = post ? drawFollower(face, post) : middleOf(face);
    return [sideOf(terrainAt(face, WEST)), middle, sideOf(terrainAt(face, EAST))];
  };
  const lines = ys.map((y) => (
    <Text key={y} wrap="truncate">
      <Text dimColor>{`${y} `.padStart(RULER_WIDTH)}</Text>
      {xs.map((x) => (
        <Strip
          key={x}
          cells={sketch({ x, y }).slice(from, to)}
          shade={(x + y) % 2 === 0 ? 'light' : 'dark'}
        />
      ))}
    </Text>
  ));
  return (
    <Pager
      title={`overview, x from ${xs[0]} to ${xs.at(-1)}`}
      lines={lines.length < area.rows ? [null, ...lines] : lines}
      onPress={(press) => /^(escape|enter|o)$/i.test(press) && onBack()}
    />
  );
}

function sideOf(ground: Terrain): Cell {
  return { glyph: SIDES[ground]!, ground };
}

function middleOf(face: Face): Cell {
  const abbey = face.find(({ feature }) => feature === 'abbey');
  if (abbey) return { glyph: abbey.garden ? GARDEN : '+', ground: 'abbey' };
  if (face.water.length > 0) return sideOf('water');
  const edges = DIRECTIONS.map((edge) => terrainAt(face, edge));
  const [north, , south] = edges.map((terrain) => terrain === 'castle');
  const roads = edges.reduce(
    (bits, terrain, edge) => bits | (Number(terrain === 'road') << edge),
    0,
  );
  if (north || south) return { glyph: north && south ? '█' : north ? '▀' : '▄', ground: 'castle' };
  return { glyph: ROADS.charAt(roads), ground: roads > 0 ? 'road' : 'field' };
}
