import {
  FOLLOWERS,
  type Completed,
  type Follower,
  type Post,
  type Region,
} from '../interfaces/index.ts';
import { formatSpot } from '../tiles/notation.ts';
import { strengthOf } from './posts.ts';

export class CompletedRegion implements Completed {
  private readonly worth: number;
  /** The same for one region in every version of a graph, whoever stands on it. */
  private readonly extent: string;
  private posts: readonly Post[];

  constructor({ worth, spots, posts }: Region) {
    this.worth = worth;
    this.extent = spots.map(formatSpot).toSorted().join();
    this.posts = posts;
  }

  followers(): readonly (readonly [Follower, number])[] {
    return FOLLOWERS.map(
      (follower) => [follower, strengthOf(follower, this.posts)] as const,
    ).filter(([, count]) => count > 0);
  }

  score(): number {
    return this.worth;
  }

  removeFollowers(): Completed {
    this.posts = [];
    return this;
  }

  equal(other: Completed): boolean {
    if (this.worth !== other.score()) return false;
    if (other instanceof CompletedRegion) return this.extent === other.extent;
    // Of someone else's region, the interface shows no more than this.
    return tally(this) === tally(other);
  }
}

function tally(region: Completed): string {
  return region.followers().map(String).toSorted().join();
}
