import {
  FOLLOWERS,
  formatSpot,
  formatSquare,
  type CarcassonneMove,
  type CarcassonneView,
  type TileSet,
} from '@paddock/carcassonne';
import { sitesOf, type Cursor } from '@paddock/carcassonne-ui';
import type { ReactElement } from 'react';
import { FollowerArt } from './follower.tsx';
import { cornerOf, pointOf, radiusFor } from './geometry.ts';
import { TILE, type Point } from './outline.ts';
import { moveTo, TileArt } from './tile-art.tsx';

interface Props {
  readonly tileSet: TileSet;
  readonly view: CarcassonneView;
  readonly cursor: Cursor;
  readonly hint: Cursor | undefined;
  readonly onPick: (move: CarcassonneMove) => void;
}

/** Where the tile may go, or the follower, and the one place that is proposed. */
export function Choices(props: Props): ReactElement {
  return props.cursor.move.kind === 'place' ? <Sites {...props} /> : <Spots {...props} />;
}

export function claimPoints(tileSet: TileSet, { tiles, claims }: CarcassonneView): Point[] {
  return claims.map(({ spots }) => pointOf(tileSet, tiles, spots[0]!));
}

function Sites({ tileSet, view, cursor: { move, square }, hint, onPick }: Props): ReactElement {
  return (
    <>
      {sitesOf(tileSet, view).map(({ x, y, rotations }) => (
        <g
          key={formatSquare({ x, y })}
          className="site"
          transform={cornerOf({ x, y })}
          onClick={() => onPick({ kind: 'place', x, y, rotation: rotations[0]! })}
        >
          <rect className="reach" width={TILE} height={TILE} />
          <rect className="dashes" x={7} y={7} width={TILE - 14} height={TILE - 14} rx={10} />
        </g>
      ))}
      <g className="proposal" transform={cornerOf(square)} onClick={() => onPick(move)}>
        <TileArt face={tileSet.face(view.drawn!, move.kind === 'place' ? move.rotation : 0)} />
        <rect className="halo trim" width={TILE} height={TILE} />
        <rect className="halo" width={TILE} height={TILE} />
      </g>
      {hint && <Star transform={`${cornerOf(hint.square)} translate(84 16) scale(2)`} />}
    </>
  );
}

function Spots({ tileSet, view, cursor, hint, onPick }: Props): ReactElement {
  const points = claimPoints(tileSet, view);
  const radius = radiusFor(points);
  return (
    <>
      {view.claims.map((claim, place) => (
        <g
          key={formatSpot(claim.spots[0]!)}
          className="spot"
          transform={moveTo(points[place]!)}
          onClick={() => onPick({ kind: 'follower', spot: claim.spots[0]! })}
        >
          <circle className="reach" r={radius} />
          <circle className="dashes" r={radius * 0.85} />
          {claim === cursor.claim && (
            <FollowerArt follower={FOLLOWERS[view.seat]!} isFarmer={claim.feature === 'field'} />
          )}
          {claim === hint?.claim && <Star transform={moveTo([radius * 0.8, -radius * 0.8])} />}
        </g>
      ))}
    </>
  );
}

function Star({ transform }: { readonly transform: string }): ReactElement {
  return (
    <path
      className="hinted"
      transform={transform}
      d="M0-10l2.9 6 6.6.9-4.8 4.6 1.2 6.6L0 5l-5.9 3.1 1.2-6.6-4.8-4.6 6.6-.9z"
    />
  );
}
