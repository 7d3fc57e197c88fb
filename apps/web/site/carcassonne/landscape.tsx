import {
  FOLLOWERS,
  formatSpot,
  formatSquare,
  isSameSquare,
  pieceAt,
  type CarcassonneMove,
  type CarcassonneView,
  type Region,
  type Spot,
  type Square,
  type TileSet,
} from '@paddock/carcassonne';
import { Cursor, sitesOf } from '@paddock/carcassonne-ui';
import type { ReactElement, SyntheticEvent } from 'react';
import { FollowerArt } from './follower.tsx';
import { standOf, TILE } from './outline.ts';
import { moveTo, TileArt } from './tile-art.tsx';

interface Props {
  readonly tileSet: TileSet;
  readonly view: CarcassonneView;
  /** Present while a person is choosing a move. */
  readonly cursor: Cursor | undefined;
  readonly lit: Region | undefined;
  readonly onPoint: (spot: Spot | undefined) => void;
  readonly onPick: (move: CarcassonneMove) => void;
}

const cornerOf = ({ x, y }: Square): string => moveTo([x * TILE, y * TILE]);

/** The tiles, the followers, and the places where the next of either may go. */
export function Landscape({ tileSet, view, cursor, lit, onPoint, onPick }: Props): ReactElement {
  const { tiles, posts, drawn, claims } = view;
  const standAt = (spot: Spot): string => {
    const { index, rotation } = tiles.find((tile) => isSameSquare(tile, spot))!;
    const face = tileSet.face(index, rotation);
    return `${cornerOf(spot)} ${moveTo(standOf(face, pieceAt(face, spot.position)!))}`;
  };
  const litOn = (square: Square): string =>
    (lit?.spots ?? [])
      .flatMap((spot) => (isSameSquare(spot, square) ? spot.position : []))
      .join(' ');
  const pointAt = ({ x, y }: Square, { target }: SyntheticEvent): void => {
    const name = (target as Element).closest('[data-piece]')?.getAttribute('data-piece');
    const position = (Number.isNaN(Number(name)) ? name : Number(name)) as Spot['position'];
    onPoint(name ? { x, y, position } : undefined);
  };
  const move = cursor?.move;
  return (
    <>
      {tiles.map((tile) => (
        <g
          key={formatSquare(tile)}
          className="laid"
          transform={cornerOf(tile)}
          onPointerOver={(event) => pointAt(tile, event)}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint(undefined)}
        >
          <TileArt face={tileSet.face(tile.index, tile.rotation)} lit={litOn(tile)} />
        </g>
      ))}
      <rect className="latest" transform={cornerOf(tiles.at(-1)!)} width={TILE} height={TILE} />
      {posts.map((post) => (
        <g key={formatSpot(post)} transform={standAt(post)}>
          <FollowerArt follower={post.follower} />
        </g>
      ))}
      {move?.kind === 'place' &&
        sitesOf(tileSet, view).map(({ x, y, rotations }) => (
          <g
            key={formatSquare({ x, y })}
            className="site"
            transform={cornerOf({ x, y })}
            onClick={() => onPick({ kind: 'place', x, y, rotation: rotations[0]! })}
          >
            <rect x={7} y={7} width={TILE - 14} height={TILE - 14} rx={10} />
          </g>
        ))}
      {move?.kind === 'place' && (
        <g className="proposal" transform={cornerOf(move)} onClick={() => onPick(move)}>
          <TileArt face={tileSet.face(drawn!, move.rotation)} />
          <rect className="halo" width={TILE} height={TILE} />
        </g>
      )}
      {move?.kind === 'follower' &&
        claims.map((claim) => {
          const spot = claim.spots[0]!;
          return (
            <g
              key={formatSpot(spot)}
              className="spot"
              transform={standAt(spot)}
              onClick={() => onPick({ kind: 'follower', spot })}
            >
              <circle r={claim === cursor?.claim ? 20 : 13} />
              {claim === cursor?.claim && <FollowerArt follower={FOLLOWERS[view.seat]!} />}
            </g>
          );
        })}
    </>
  );
}
