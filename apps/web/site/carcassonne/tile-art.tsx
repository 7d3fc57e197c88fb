import type { Face, Position } from '@paddock/carcassonne';
import { memo, type ReactElement, type SVGProps } from 'react';
import {
  castleOutline,
  fieldOutlines,
  pennantSite,
  roadOutline,
  standOf,
  TILE,
  type Piece,
  type Point,
} from './outline.ts';

interface Props {
  readonly face: Face;
  /** Such as `90:lit NNW:lit`: pieces and their classes, as text so that `memo` can compare it. */
  readonly looks?: string;
}

/** A tile, drawn from its data alone. Each piece carries its name, for the pointer to find. */
export const TileArt = memo(function TileArt({ face, looks = '' }: Props): ReactElement {
  const all = (feature: Piece['feature']): Piece[] =>
    face.filter((piece) => piece.feature === feature);
  const named = ({ feature, name }: Piece): SVGProps<SVGGElement> & { 'data-piece': Position } => ({
    className: [
      `piece-${feature}`,
      ...looks
        .split(' ')
        .flatMap((look) => (look.startsWith(`${name}:`) ? look.split(':')[1] : [])),
    ].join(' '),
    'data-piece': name,
  });
  const isJunction = all('road').filter(({ borders }) => borders.length === 1).length > 1;
  return (
    <>
      <rect className="grass" width={TILE} height={TILE} />
      {fieldOutlines(face).map(({ piece, outline }) => (
        <g key={piece.name} {...named(piece)}>
          <path d={outline} />
        </g>
      ))}
      <path
        className="tufts"
        d="M12 22l2-5 2 5 3-4M78 84l2-5 2 5 3-4M80 34l2-5 2 5M22 72l2-5 2 5"
      />
      {all('road').map((piece) => (
        <g key={piece.name} {...named(piece)}>
          <path className="verge" d={roadOutline(piece)} />
          <path className="paving" d={roadOutline(piece)} />
        </g>
      ))}
      {isJunction && <Village />}
      {all('castle').map((piece) => (
        <g key={piece.name} {...named(piece)}>
          <Castle face={face} piece={piece} />
        </g>
      ))}
      {all('abbey').map((piece) => (
        <g key={piece.name} {...named(piece)} transform={moveTo(standOf(face, piece))}>
          <circle className="yard" r={23} />
          <path className="stone" d="M-16 13V-1H-6v-10h12V-1h10v14z" />
          <path
            className="roof"
            d="M-19 0l5-8h8v8zM19 0l-5-8H6v8zM-8-10l8-11 8 11zM-3 13V7a3 3 0 0 1 6 0v6z"
          />
        </g>
      ))}
      <rect className="rim" width={TILE} height={TILE} />
    </>
  );
});

function Castle({ face, piece }: { readonly face: Face; readonly piece: Piece }): ReactElement {
  const { ground, wall } = castleOutline(piece);
  return (
    <>
      <path className="court" d={ground} />
      <path className="wall" d={wall} />
      <path className="battlements" d={wall} />
      <g className="houses" transform={moveTo(standOf(face, piece))}>
        <path className="stone" d="M-11 7V0h10v7zM1 6v-9h9v9z" />
        <path className="roof" d="M-13 0l7-7 7 7zM-1-3l6.5-7L12-3z" />
      </g>
      {piece.pennants > 0 && (
        <g transform={moveTo(pennantSite(piece))}>
          <path className="pennant" d="M-7-8H7v8Q7 6 0 9q-7-3-7-9z" />
          <path className="emblem" d="M0-5V5M-4-1h8" />
        </g>
      )}
    </>
  );
}

function Village(): ReactElement {
  return (
    <g className="village">
      <circle className="yard" cx={50} cy={50} r={13} />
      <path className="stone" d="M43 57v-8h14v8z" />
      <path className="roof" d="M40 50l10-9 10 9z" />
    </g>
  );
}

export function TilePicture({
  face,
  label,
}: {
  readonly face: Face;
  readonly label: string;
}): ReactElement {
  return (
    <svg className="tile-picture" viewBox={`0 0 ${TILE} ${TILE}`} role="img" aria-label={label}>
      <TileArt face={face} />
    </svg>
  );
}

export function moveTo([x, y]: Point): string {
  return `translate(${x} ${y})`;
}
