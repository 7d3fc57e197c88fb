import type { Post, Region, Tally } from '../interfaces/index.ts';
import { tallyOf } from '../rule-set/base-rules.ts';
import type { RuleSet } from '../rule-set/rule-set.ts';
import type { Area, Areas } from './areas.ts';
import type { Layout } from './layout.ts';

const ABBEY_AND_NEIGHBOURS = 9;

export function isComplete({ feature, spots, openings }: Area, layout: Layout): boolean {
  if (feature === 'abbey') return layout.around(spots[0]!).length === ABBEY_AND_NEIGHBOURS;
  return feature !== 'field' && openings === 0;
}

export function regionOf(area: Area, layout: Layout, areas: Areas): Region {
  const { feature, pennants, marks, spots, posts } = area;
  const { rules } = layout;
  const tally = tallyOf({
    feature,
    complete: isComplete(area, layout),
    size: sizeOf(area, layout, areas),
    pennants,
    marks: marks.toSorted(),
    garden: spots[0]!.position === 'GARDEN' || undefined,
  });
  const standing = posts.map((post) => weighed(post, tally, rules));
  // Object spread would take several times as long, and a search asks for every region.
  return Object.assign({}, tally, { worth: rules.worth(tally), spots, posts: standing });
}

/** Adds the figure's strength and bonus, so that a region can be scored without the rule set. */
function weighed(post: Post, region: Tally, rules: RuleSet): Post {
  if (post.figure === undefined) return post;
  const kind = rules.figure(post.figure)!;
  return { ...post, strength: kind.strength, bonus: rules.figureBonus(kind, region) };
}

function sizeOf({ feature, spots, castles }: Area, layout: Layout, areas: Areas): number {
  if (feature === 'abbey') return layout.around(spots[0]!).length;
  if (feature !== 'field') return new Set(spots.map((spot) => layout.at(spot))).size;
  const touched = new Set(castles.map((spot) => areas.find(spot)));
  return [...touched].filter((castle) => isComplete(castle, layout)).length;
}
