import type { Terms } from '@paddock/carcassonne-rules';
import type { ReactElement } from 'react';
import { FigurePicture } from './follower.tsx';
import { MarkArt } from './mark-art.tsx';
import { Garden } from './scenery.tsx';

/** What the pictures that a game's expansions bring stand for. */
export function Key({ terms: { rules, shapes } }: { readonly terms: Terms }): ReactElement | null {
  const entries = [
    ...(shapes.some(({ garden }) => garden)
      ? [{ name: 'garden', picture: onGrass(<Garden />) }]
      : []),
    ...rules.marks.map((mark) => ({ name: mark.id, picture: onGrass(<MarkArt mark={mark} />) })),
    ...rules.figures.map((figure) => ({
      name: figure.name,
      picture: <FigurePicture seat={0} figure={figure} />,
    })),
  ];
  if (entries.length === 0) return null;
  return (
    <ul className="picture-key">
      {entries.map(({ name, picture }, place) => (
        <li key={place}>
          <span aria-hidden>{picture}</span>
          {name}
        </li>
      ))}
    </ul>
  );
}

function onGrass(art: ReactElement): ReactElement {
  return (
    <svg viewBox="-21 -21 42 42">
      <rect className="grass" x={-21} y={-21} width={42} height={42} rx={6} />
      {art}
    </svg>
  );
}
