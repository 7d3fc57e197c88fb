import {
  expansion,
  type Amendment,
  type LaidTile,
  type LaidTiles,
} from '@paddock/carcassonne-rules';
import type { Expansion } from '@paddock/engine';
import { RIVER_TILES } from './river-tiles.ts';

const LAKE = 'R2';

/** An edge is counted clockwise from north, and these lead to the square across it. */
const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];
const NO_EDGE = -1;
const STRAIGHT = 2;

export const river: Expansion<Amendment> = expansion({
  id: 'river',
  name: 'The River',
  description: 'The game opens with a river of twelve tiles',
  help: [
    'The river is drawn first, from its spring to its lake; water takes no figure.',
    'Each of its tiles continues it, and two in a row may not bend the same way.',
  ],
  needsUsualOrder: true,
  tiles: RIVER_TILES,
  start: 'R1',
  drawRank: (shape) => (shape.index === LAKE ? -1 : shape.river ? -2 : 0),
  placement: { appliesTo: (shape) => shape.river !== undefined, objection },
});

/** The river is laid before any other tile, so its open end is on the last one. */
function objection(tile: LaidTile, board: LaidTiles): string | undefined {
  const last = board.last();
  const inflow = STEP_X.findIndex(
    (x, edge) => last.x - tile.x === x && last.y - tile.y === STEP_Y[edge],
  );
  if (tile.edges[inflow] !== 'W') return 'A river tile must continue the river at its open end.';
  const outflow = otherWater(tile, inflow);
  if (outflow === NO_EDGE) return undefined;
  if (board.at(tile.x + STEP_X[outflow]!, tile.y + STEP_Y[outflow]!)) {
    return 'The open end of the river must face an empty square.';
  }
  const lastOutflow = (inflow + 2) % 4;
  const lastInflow = otherWater(last, lastOutflow);
  const bend = turnsBetween(inflow, outflow);
  const isUTurn =
    bend !== STRAIGHT && lastInflow !== NO_EDGE && bend === turnsBetween(lastInflow, lastOutflow);
  return isUTurn ? 'The river may not bend the same way twice in a row.' : undefined;
}

/** The tile's other edge with water; `NO_EDGE` for the spring and the lake. */
function otherWater({ edges }: LaidTile, edge: number): number {
  const first = edges.indexOf('W');
  return first === edge ? edges.indexOf('W', edge + 1) : first;
}

function turnsBetween(from: number, to: number): number {
  return (to - from + 4) % 4;
}
