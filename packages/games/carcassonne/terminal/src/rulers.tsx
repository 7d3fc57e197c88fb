import { coordinatesIn, heading } from '@paddock/carcassonne-rules';
import { ACCENT } from '@paddock/terminal-kit';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import { RULER_WIDTH, type Stretch } from './window.ts';

// The rulers point at one square, and their arrows show where more tiles lie.

export function TopRuler({
  xs,
  pointed,
}: {
  readonly xs: Stretch;
  readonly pointed: number;
}): ReactElement {
  const last = xs.first + xs.length - 1;
  return (
    <Text wrap="truncate">
      <Tick isPointed={false} text={(xs.moreBefore ? '←' : '').padStart(RULER_WIDTH)} />
      {coordinatesIn(xs).map((x) => {
        const number = x === pointed ? heading(x).replace(/(?<=\d) /, '▾') : heading(x);
        const text = x === last && xs.moreAfter ? `${number.slice(0, -1)}→` : number;
        return <Tick key={x} isPointed={x === pointed} text={text} />;
      })}
    </Text>
  );
}

interface SideProps {
  readonly ys: Stretch;
  readonly pointed: number;
  readonly y: number;
  /** Of the three that a tile has. */
  readonly row: number;
}

export function SideRuler({ ys, pointed, y, row }: SideProps): ReactElement {
  const texts = [
    y === ys.first && ys.moreBefore ? '↑ ' : '',
    `${y}${y === pointed ? '▸' : ' '}`,
    y === ys.first + ys.length - 1 && ys.moreAfter ? '↓ ' : '',
  ];
  return <Tick isPointed={y === pointed} text={texts[row]!.padStart(RULER_WIDTH)} />;
}

function Tick({
  isPointed,
  text,
}: {
  readonly isPointed: boolean;
  readonly text: string;
}): ReactElement {
  return (
    <Text color={isPointed ? ACCENT : undefined} bold={isPointed} dimColor={!isPointed}>
      {text}
    </Text>
  );
}
