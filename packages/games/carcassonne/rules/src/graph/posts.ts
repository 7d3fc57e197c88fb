import { series } from '@paddock/engine';
import type { FigureKind, Follower, Post, RegionKind } from '../interfaces/index.ts';
import { withArticle } from '../tiles/notation.ts';

/** How many followers the figures of one colour count as. */
export function strengthOf(follower: Follower, posts: readonly Post[]): number {
  return posts.reduce(
    (sum, post) => sum + (post.follower === follower ? (post.strength ?? 1) : 0),
    0,
  );
}

/**
 * Why a region does not take a figure; undefined if it does.
 * @param name the region's name, which begins the sentence
 */
export function objectionToFigure(
  figure: FigureKind,
  owner: Follower,
  { kind, name, posts }: { kind: RegionKind; name: string; posts: readonly Post[] },
): string | undefined {
  if (!figure.on.includes(kind)) {
    const places = series(figure.on.map(withArticle), 'or');
    return `${name} takes no ${figure.name}, which goes only on ${places}.`;
  }
  if (figure.strength > 0)
    return posts.length > 0 ? `${name} has a follower on it already.` : undefined;
  return strengthOf(owner, posts) > 0
    ? undefined
    : `${name} has no ${owner} follower, so it takes no ${owner} ${figure.name}.`;
}
