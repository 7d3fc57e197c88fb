import type { MarkKind } from '@paddock/carcassonne-rules';
import type { ReactElement } from 'react';

/** By a mark's id. Any other mark is drawn as its glyph. */
const ART = new Map<string, ReactElement>([
  [
    'inn',
    <>
      <path className="stone" d="M-11 9V-2H5V9z" />
      <path className="slate" d="M-13-1l4-9H3l4 9zM-5 9V3h4v6z" />
      <path className="ink" d="M5 0h8M10 0v2" />
      <circle className="grain" cx={10} cy={5} r={3.2} />
    </>,
  ],
  [
    'cathedral',
    <>
      <path className="stone" d="M-16 18V-5h9v5l7-7 7 7v-5h9v23z" />
      <path
        className="slate"
        d="M-17-5l5.5-15L-6-5zM6-5l5.5-15L17-5zM-4 18v-5a4 4 0 0 1 8 0v5zM-13 1h3v8h-3zM10 1h3v8h-3z"
      />
      <path className="ink" d="M0-7v-8M-3-12h6" />
      <circle className="grain" cy={3} r={3.2} />
    </>,
  ],
  [
    'wine',
    <>
      <circle className="token wine" r={10} />
      <path className="ware" d="M-4.5-6h9q.5 6-3.5 7v4h3v1.5h-8V5h3V1q-4-1-3.5-7z" />
    </>,
  ],
  [
    'grain',
    <>
      <circle className="token grain" r={10} />
      <path className="ink" d="M0 7V-7M-3.5-5L0-2l3.5-3M-3.5-1.5L0 1.5l3.5-3M-3.5 2L0 5l3.5-3" />
    </>,
  ],
  [
    'cloth',
    <>
      <circle className="token cloth" r={10} />
      <path className="ware" d="M-2.5-6Q0-3.5 2.5-6L7-3 5 0 3.5-1v7h-7v-7L-5 0l-2-3z" />
    </>,
  ],
]);

export function MarkArt({ mark: { id, glyph } }: { readonly mark: MarkKind }): ReactElement {
  return ART.get(id) ?? <GlyphToken glyph={glyph} />;
}

export function GlyphToken({ glyph }: { readonly glyph: string }): ReactElement {
  return (
    <g className="glyph">
      <circle r={10} />
      <text y={5}>{glyph}</text>
    </g>
  );
}

export function MarkPicture({ mark }: { readonly mark: MarkKind }): ReactElement {
  return (
    <svg className="mark-picture" viewBox="-11 -11 22 22" role="img" aria-label={mark.id}>
      <MarkArt mark={mark} />
    </svg>
  );
}
