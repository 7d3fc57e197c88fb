import type { FieldShape, HalfEdge, Index, TileShape } from '../interfaces/index.ts';

/** A shape from only what it has: `tileShape('21', 8, 'RFRF', { roads: ['NS'] }, east, west)`. */
export function tileShape(
  index: Index,
  count: number,
  edges: string,
  pieces: Partial<TileShape>,
  ...fields: FieldShape[]
): TileShape {
  const bare = { castles: [], pennant: false, roads: [], abbey: false };
  return { index, count, edges, ...bare, ...pieces, fields };
}

/** `fieldShape('ENE WNW', 0)` has those half-edges, and touches its tile's first castle. */
export function fieldShape(halves: string, ...castles: number[]): FieldShape {
  return { halves: (halves.match(/\S+/g) ?? []) as HalfEdge[], castles };
}
