import { INNER, type Direction, type Position, type Spot } from '../interfaces/index.ts';
import { DIRECTIONS, POSITIONS, type Square } from './geometry.ts';

const EDGE_LETTERS = 'NESW';
const EDGE_NAMES = ['north', 'east', 'south', 'west'];

/** `-1,0` */
export function formatSquare({ x, y }: Square): string {
  return `${x},${y}`;
}

/** `N`, `INNER`, `NNW` */
export function formatPosition(position: Position): string {
  if (position === INNER) return 'INNER';
  return (typeof position === 'number' && EDGE_LETTERS[position / 90]) || String(position);
}

/** `-1,0 N` */
export function formatSpot(spot: Spot): string {
  return `${formatSquare(spot)} ${formatPosition(spot.position)}`;
}

export function parsePosition(text: string): Position | undefined {
  return POSITIONS.find((position) => formatPosition(position) === text);
}

/** The edges in a text such as `NE`. */
export function parseEdges(letters: string): Direction[] {
  return DIRECTIONS.filter((edge) => letters.includes(formatPosition(edge)));
}

export function edgeName(edge: Direction): string {
  return EDGE_NAMES[edge / 90]!;
}

/** `a road`, `an abbey` */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}
