import type { Feature, Region } from '../interfaces/index.ts';
import type { Area, Areas } from './areas.ts';
import type { Layout } from './layout.ts';

/** For each tile and pennant; in a field, for each completed castle. */
const POINTS: Readonly<Record<Feature, number>> = { road: 1, castle: 1, abbey: 1, field: 3 };
const COMPLETED_CASTLE_POINTS = 2;
const ABBEY_AND_NEIGHBOURS = 9;

export function isComplete({ feature, spots, openings }: Area, layout: Layout): boolean {
  if (feature === 'abbey') return layout.around(spots[0]!).length === ABBEY_AND_NEIGHBOURS;
  return feature !== 'field' && openings === 0;
}

export function regionOf(area: Area, layout: Layout, areas: Areas): Region {
  const { feature, pennants, spots, posts } = area;
  const complete = isComplete(area, layout);
  const size = sizeOf(area, layout, areas);
  const points = complete && feature === 'castle' ? COMPLETED_CASTLE_POINTS : POINTS[feature];
  return { feature, complete, size, pennants, worth: points * (size + pennants), spots, posts };
}

function sizeOf({ feature, spots, castles }: Area, layout: Layout, areas: Areas): number {
  if (feature === 'abbey') return layout.around(spots[0]!).length;
  if (feature !== 'field') return new Set(spots.map((spot) => layout.at(spot))).size;
  const touched = new Set(castles.map((spot) => areas.find(spot)));
  return [...touched].filter((castle) => isComplete(castle, layout)).length;
}
