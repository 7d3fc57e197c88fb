import { quote } from '@paddock/engine';
import type { FieldShape, Index, MarkKind, TileShape } from '../interfaces/index.ts';
import { DIRECTIONS, edgeOf, HALF_EDGES } from './geometry.ts';
import { formatPosition } from './notation.ts';
import { START_INDEX } from './tile-set.ts';

/** Why no game can be played with these tiles, which may be a plugin's; nothing if one can. */
export function findFlaw(
  shapes: readonly TileShape[],
  start: Index = START_INDEX,
  marks: readonly MarkKind[] = [],
): string | undefined {
  if (!shapes.every(isShape)) return 'Each tile needs an index, edges, castles, roads and fields.';
  const indices = shapes.map((shape) => shape.index);
  if (!indices.includes(start)) return `The tiles have no start tile "${start}".`;
  for (const [place, shape] of shapes.entries()) {
    const flaw =
      indices.indexOf(shape.index) < place
        ? 'is listed twice'
        : (flawOf(shape) ?? flawOfMarks(shape, marks));
    if (flaw) return `The tile ${quote(shape.index)} ${flaw}.`;
  }
  return undefined;
}

function isShape(shape: Partial<TileShape> | null): boolean {
  const { index, edges, castles, roads, fields } = shape ?? {};
  const hasLists = [castles, roads, fields].every(Array.isArray);
  return (
    typeof index === 'string' && typeof edges === 'string' && hasLists && fields!.every(isField)
  );
}

function isField(field: Partial<FieldShape> | null): boolean {
  return Array.isArray(field?.halves) && Array.isArray(field.castles);
}

function flawOfMarks(shape: TileShape, kinds: readonly MarkKind[]): string | undefined {
  const { marks = [], castles, roads } = shape;
  const fits = (id: string): boolean =>
    kinds.some((kind) => kind.id === id && (kind.feature === 'road' ? roads : castles).length > 0);
  return Array.isArray(marks) && marks.every(fits)
    ? undefined
    : 'has a mark that no expansion in play defines, or no piece to put it on';
}

function flawOf(shape: TileShape): string | undefined {
  const { index, count, edges, castles, roads, fields, river } = shape;
  const waters = river === undefined ? [] : [river];
  if (!/^[\w-]+$/.test(index)) return 'needs an index of letters, digits and hyphens';
  if (!Number.isInteger(count) || count < 1) return 'needs a count of at least 1';
  if (![...castles, ...roads, ...waters].every((letters) => /^[NESW]+$/.test(letters))) {
    return 'must name its castles, roads and river by the edges N, E, S and W';
  }
  if (edges !== edgesOf(castles, roads, waters) || edges.length !== 4) {
    return 'has edges that disagree with its castles, roads and river';
  }
  const open = HALF_EDGES.filter((half) => edges[edgeOf(half) / 90] !== 'C');
  const listed = fields.flatMap((field) => field.halves);
  if (listed.toSorted().join() !== open.toSorted().join()) {
    return 'must give each half-edge outside its castles to one field';
  }
  if (fields.filter((field) => field.halves.length === 0).length > 1) {
    return 'has more than one field with no half-edge';
  }
  const isSound = fields.every((field) => field.castles.every((place) => place in castles));
  return isSound ? undefined : 'has a field beside a castle that is not there';
}

/** `CRFR`. An edge that two pieces claim gives two letters. */
function edgesOf(
  castles: readonly string[],
  roads: readonly string[],
  waters: readonly string[],
): string {
  return DIRECTIONS.map((edge) => {
    const claims = (pieces: readonly string[]): number =>
      pieces.filter((letters) => letters.includes(formatPosition(edge))).length;
    return (
      'C'.repeat(claims(castles)) + 'R'.repeat(claims(roads)) + 'W'.repeat(claims(waters)) || 'F'
    );
  }).join('');
}
