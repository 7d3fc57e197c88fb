import { FOLLOWERS, type Follower } from '@paddock/carcassonne';
import type { ReactElement } from 'react';

const FIGURE =
  'M0-16a6 6 0 0 1 5 9q10 2 10 7-4 2-8 1l5 13H4L0 10l-4 4h-8l5-13q-4 1-8-1 0-5 10-7a6 6 0 0 1 5-9z';

/** It wears its player's number, so that its colour is not all that tells whose it is. */
export function FollowerArt({ follower }: { readonly follower: Follower }): ReactElement {
  return (
    <g className={`follower ${follower}`}>
      <path d={FIGURE} />
      <text y={6}>{FOLLOWERS.indexOf(follower) + 1}</text>
    </g>
  );
}
