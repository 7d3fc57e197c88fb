import { ok, refuse, type Result } from '@paddock/engine';
import type { Direction, Index, Spot } from '../interfaces/index.ts';
import { DIRECTIONS, type Square } from '../tiles/geometry.ts';
import { formatSpot, formatSquare, parsePosition } from '../tiles/notation.ts';

/** Where the drawn tile goes, and how it is turned. */
export interface Place extends Square {
  readonly rotation: Direction;
}

export type CarcassonneMove =
  | { readonly kind: 'draw'; readonly index: Index }
  | ({ readonly kind: 'place' } & Place)
  /** `figure` is the id of another kind than the plain follower. */
  | { readonly kind: 'follower'; readonly spot: Spot | null; readonly figure?: string }
  /** In place of a follower: the player's figure on this square scores, and comes back. */
  | ({ readonly kind: 'recall' } & Square);

export const NO_FOLLOWER: CarcassonneMove = Object.freeze({ kind: 'follower', spot: null });

const DRAW = /^draw (\S+)$/;
const ON_A_SQUARE = /^(place|follower|recall) (-?\d{1,9}),(-?\d{1,9})((?: \S+){0,2})$/;

export function parseMove(text: string): Result<CarcassonneMove> {
  const move = text.trim();
  if (move === 'follower none') return ok(NO_FOLLOWER);
  const [, index] = DRAW.exec(move) ?? [];
  if (index !== undefined) return ok({ kind: 'draw', index });
  const [, kind, x, y, rest = ''] = ON_A_SQUARE.exec(move) ?? [];
  const [, how, figure] = rest.split(' ');
  // Adding 0 turns -0 into 0.
  const square = { x: Number(x) + 0, y: Number(y) + 0 };
  if (kind === 'place' && how && !figure) return parsePlace(square, how);
  if (kind === 'follower' && how) return parseFollower(square, how, figure);
  if (kind === 'recall' && !how) return ok({ kind, ...square });
  return refuse(
    'A move is "draw TILE", "place X,Y ROTATION", "follower X,Y PIECE [FIGURE]", "recall X,Y" or "follower none".',
  );
}

export function formatMove(move: CarcassonneMove): string {
  switch (move.kind) {
    case 'draw':
      return `draw ${move.index}`;
    case 'place':
      return `place ${formatSquare(move)} ${move.rotation}`;
    case 'follower':
      return `follower ${move.spot === null ? 'none' : formatSpot(move.spot)}${move.spot && move.figure ? ` ${move.figure}` : ''}`;
    case 'recall':
      return `recall ${formatSquare(move)}`;
  }
}

function parsePlace(square: Square, text: string): Result<CarcassonneMove> {
  const rotation = DIRECTIONS.find((direction) => String(direction) === text);
  if (rotation === undefined) return refuse('A rotation is 0, 90, 180 or 270.');
  return ok({ kind: 'place', ...square, rotation });
}

function parseFollower(square: Square, text: string, figure?: string): Result<CarcassonneMove> {
  const position = parsePosition(text);
  if (position === undefined)
    return refuse('A piece is N, E, S, W, INNER, GARDEN, YARD or a half-edge such as NNW.');
  return ok({ kind: 'follower', spot: { ...square, position }, ...(figure && { figure }) });
}
