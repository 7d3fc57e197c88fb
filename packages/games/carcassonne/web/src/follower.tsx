import { FOLLOWERS, type FigureKind, type Follower } from '@paddock/carcassonne-rules';
import type { Seat } from '@paddock/engine';
import type { ReactElement } from 'react';
import { GlyphToken } from './mark-art.tsx';

const FOLLOWER =
  'M0-16a6 6 0 0 1 5 9q10 2 10 7-4 2-8 1l5 13H4L0 10l-4 4h-8l5-13q-4 1-8-1 0-5 10-7a6 6 0 0 1 5-9z';

interface Shape {
  readonly outline: string;
  /** Lines within it. */
  readonly detail?: string;
  /** It does not lie down in a field. */
  readonly grazes?: boolean;
}

/** By a figure's id. Any other figure is a follower that carries its glyph. */
const SHAPES = new Map<string, Shape>([
  [
    'big',
    {
      outline:
        'M0-21a7 7 0 0 1 6 10h5l2-7h7l-1 13-9 4 6 19H5l-5-6-5 6h-11l6-19-9-4-1-13h7l2 7h5a7 7 0 0 1 6-10z',
    },
  ],
  [
    'builder',
    {
      outline:
        'M-7-13a6 6 0 0 1 12 0h3v2.5H4L3-6h5l3-2v-3H9v-6h9v6h-3.5v7L8 0v14H-10V2h-4q0-8 9-8l-1-4.5h-4V-13z',
      detail: 'M-7-11H5M-10 9H8',
    },
  ],
  [
    'pig',
    {
      outline: 'M-14 0q0-9 12-9h7l4-4 2 6 3 4h4v6l-5 1-3 3v6H5V9H-5v4h-5V7q-4-2-4-7z',
      detail: 'M-14-1q-5-1-3-5t3 0M10-3v1.5',
      grazes: true,
    },
  ],
  [
    'abbot',
    {
      outline: 'M0-21q6 4 6 10l-2 5q6 3 9 21h-26q3-18 9-21l-2-5q0-6 6-10z',
      detail: 'M0-17v7M-2.5-14h5M-4-6h8',
    },
  ],
]);

interface Props {
  readonly follower: Follower;
  /** A plain follower by default. */
  readonly figure?: FigureKind | undefined;
  /** A farmer lies down, on a bed of straw. */
  readonly isFarmer?: boolean;
}

/** It wears its player's number, so that its colour is not all that tells whose it is. */
export function FollowerArt({ follower, figure, isFarmer = false }: Props): ReactElement {
  const shape = figure && SHAPES.get(figure.id);
  const { outline = FOLLOWER, detail, grazes } = shape ?? {};
  const liesDown = isFarmer && !grazes;
  return (
    <g className={`follower ${follower}${liesDown ? ' farmer' : ''}`} data-figure={figure?.id}>
      {isFarmer && <rect className="straw" x={-17} y={-12} width={33} height={24} rx={5} />}
      <g transform={liesDown ? 'rotate(-90) scale(.7 .95)' : undefined}>
        <path d={outline} />
        {detail && <path className="detail" d={detail} />}
      </g>
      <text x={liesDown ? 2 : 0} y={isFarmer ? 4 : 6}>
        {FOLLOWERS.indexOf(follower) + 1}
      </text>
      {!shape && figure?.glyph && (
        <g transform="translate(11 -12) scale(.85)">
          <GlyphToken glyph={figure.glyph} />
        </g>
      )}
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

export function FigurePicture({
  seat,
  figure,
}: {
  readonly seat: Seat;
  readonly figure: FigureKind;
}): ReactElement {
  return (
    <svg className="figure-picture" viewBox="-21 -23 42 42" role="img" aria-label={figure.name}>
      <FollowerArt follower={FOLLOWERS[seat]!} figure={figure} />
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
