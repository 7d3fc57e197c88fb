import type { Feature, FigureKind, RegionKind, Tally } from '../interfaces/index.ts';

export const FOLLOWER: FigureKind = {
  id: 'follower',
  name: 'follower',
  glyph: '',
  help: 'A follower takes a region that has none.',
  count: 7,
  strength: 1,
  on: ['road', 'castle', 'abbey', 'field'],
};

export const REGION_KINDS: readonly RegionKind[] = [...FOLLOWER.on, 'garden'];

/** For each tile and pennant; in a field, for each completed castle. */
const POINTS: Readonly<Record<Feature, number>> = { road: 1, castle: 1, abbey: 1, field: 3 };
const COMPLETED_CASTLE_POINTS = 2;

export function baseWorth({ feature, complete, size, pennants }: Tally): number {
  const points = complete && feature === 'castle' ? COMPLETED_CASTLE_POINTS : POINTS[feature];
  return points * (size + pennants);
}

/** What a region or a piece is called, and what decides which figures it takes. */
export function kindOf({ feature, garden }: Pick<Tally, 'feature' | 'garden'>): RegionKind {
  return garden ? 'garden' : feature;
}

/**
 * Omits `marks` and `garden` when they are empty, so that a base game's tallies never have them.
 */
export function tallyOf({ feature, complete, size, pennants, marks, garden }: Tally): Tally {
  const tally: Tally = { feature, complete, size, pennants };
  if (garden) return { ...tally, garden };
  return marks?.length ? { ...tally, marks } : tally;
}
