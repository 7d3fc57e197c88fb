import { FOLLOWERS, type Follower } from '@paddock/carcassonne';
import type { Seat } from '@paddock/engine';
import type { ReactElement } from 'react';

const FIGURE =
  'M0-16a6 6 0 0 1 5 9q10 2 10 7-4 2-8 1l5 13H4L0 10l-4 4h-8l5-13q-4 1-8-1 0-5 10-7a6 6 0 0 1 5-9z';

interface Props {
  readonly follower: Follower;
  /** A farmer lies down, on a bed of straw. */
  readonly isFarmer?: boolean;
}

/** It wears its player's number, so that its colour is not all that tells whose it is. */
export function FollowerArt({ follower, isFarmer = false }: Props): ReactElement {
  return (
    <g className={`follower ${follower}${isFarmer ? ' farmer' : ''}`}>
      {isFarmer && <rect className="straw" x={-17} y={-12} width={33} height={24} rx={5} />}
      <path d={FIGURE} transform={isFarmer ? 'rotate(-90) scale(.7 .95)' : undefined} />
      <text x={isFarmer ? 2 : 0} y={isFarmer ? 4 : 6}>
        {FOLLOWERS.indexOf(follower) + 1}
      </text>
    </g>
  );
}

export function FollowerPicture({ seat }: { readonly seat: Seat }): ReactElement {
  return (
    <svg
      className="follower-picture"
      viewBox="-17 -18 34 34"
      role="img"
      aria-label={FOLLOWERS[seat]}
    >
      <FollowerArt follower={FOLLOWERS[seat]!} />
    </svg>
  );
}

/** A player's number on their colour, for what is theirs and is no follower. */
export function SeatChip({
  seat,
  x = 0,
}: {
  readonly seat: Seat;
  readonly x?: number;
}): ReactElement {
  return (
    <g className={`follower ${FOLLOWERS[seat]}`} transform={`translate(${x} 0)`}>
      <path d="M-8-8H8V8H-8z" />
      <text y={4.5}>{seat + 1}</text>
    </g>
  );
}
