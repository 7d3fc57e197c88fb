// The signs on the board, and what each means.
import {
  GARDEN,
  type Cell,
  type Face,
  type FigureKind,
  type MarkKind,
  type Terms,
} from '@paddock/carcassonne-rules';
import { DEAD } from './palette.ts';
import { SITE } from './proposal.ts';

export type Sign = readonly [sample: string, meaning: string, look: Omit<Cell, 'glyph'>];

export const LAND: readonly Sign[] = [
  ['███', 'castle', { ground: 'castle' }],
  ['═══', 'road', { ground: 'road' }],
  ['[+]', 'abbey', { ground: 'abbey' }],
  [SITE, 'fits', { figure: 'marker' }],
  ['╭ ╮', 'last', { figure: 'marker' }],
];

export const FIGURES: readonly Sign[] = [
  ['*', 'pennant', { ground: 'castle', figure: 'pennant' }],
  [DEAD, 'no fit', { figure: 'marker' }],
  ['R', 'follower', { ground: 'road', figure: 'red' }],
];

export const FARMER: Sign = ['r', 'farmer', { ground: 'field', figure: 'red' }];

const WATER: Sign = ['≈', 'water', { ground: 'water' }];
const GARDEN_SIGN: Sign = [GARDEN, 'garden', { ground: 'abbey' }];

/** Those that a game's expansions bring. */
export function addedSigns({ shapes, rules }: Terms): Sign[] {
  return [
    ...(shapes.some(({ river }) => river) ? [WATER] : []),
    ...(shapes.some(({ garden }) => garden) ? [GARDEN_SIGN] : []),
    ...rules.marks.map(signOfMark),
    ...rules.figures.map(signOfFigure),
  ];
}

/** Those of one tile that the base game does not have. */
export function signsOn(face: Face): Sign[] {
  return [
    ...(face.water.length > 0 ? [WATER] : []),
    ...face.flatMap(({ garden, marks }) => (garden ? [GARDEN_SIGN] : marks.map(signOfMark))),
  ];
}

function signOfMark({ glyph, id, feature }: MarkKind): Sign {
  return [glyph, id, { ground: feature, figure: 'mark' }];
}

function signOfFigure({ glyph, name }: FigureKind): Sign {
  return [`R${glyph}`, name, { ground: 'road', figure: 'red' }];
}
