import type { Cell } from '@paddock/carcassonne-rules';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import { styleOf, type Shade } from './palette.ts';

interface Props {
  readonly cells: readonly Cell[];
  readonly shade: Shade;
}

/** The field of a tile that is only proposed, so that it stands out where there is no colour. */
const PROPOSED_FIELD = '░';

/** One row of one tile's picture. */
export function Strip({ cells, shade }: Props): ReactElement {
  const runs: { cell: Cell; text: string }[] = [];
  for (const cell of cells) {
    const glyph = shade === 'proposed' && cell.ground === 'field' ? PROPOSED_FIELD : cell.glyph;
    const run = runs.at(-1);
    if (run && cell.ground && run.cell.ground === cell.ground && !run.cell.figure && !cell.figure)
      run.text += glyph;
    else runs.push({ cell, text: glyph });
  }
  return (
    <>
      {runs.map(({ cell, text }, place) => (
        <Text key={place} {...styleOf(cell, shade)}>
          {text}
        </Text>
      ))}
    </>
  );
}
