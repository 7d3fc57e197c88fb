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
  /** Identifies the region by its spots, so it is the same in every version of a graph. */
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
    // For another implementation's region, the interface lets us compare only score and followers.
    return tally(this) === tally(other);
  }
}

function tally(region: Completed): string {
  return region.followers().map(String).toSorted().join();
}
