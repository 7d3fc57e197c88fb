import { Text } from 'ink';
import { Fragment, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { PEG_INK, pegColor } from '../theme.ts';

export interface Cell {
  readonly width: number;
  readonly gap: number;
}

interface Props {
  /** Anything that is not in the alphabet is drawn faintly, as an empty hole. */
  readonly symbols: readonly string[];
  readonly alphabet: readonly string[];
  readonly cell: Cell;
}

export function Pegs({ symbols, alphabet, cell }: Props): ReactElement {
  return (
    <Text>
      {symbols.map((symbol, place) => {
        const index = alphabet.indexOf(symbol);
        const face = centre(symbol, cell.width);
        return (
          <Fragment key={place}>
            {place > 0 && ' '.repeat(cell.gap)}
            {index < 0 ? (
              <Text dimColor>{face}</Text>
            ) : (
              <Text bold color={PEG_INK} backgroundColor={pegColor(index)}>
                {face}
              </Text>
            )}
          </Fragment>
        );
      })}
    </Text>
  );
}

function centre(text: string, width: number): string {
  const room = Math.max(0, width - stringWidth(text));
  return ' '.repeat(Math.floor(room / 2)) + text + ' '.repeat(Math.ceil(room / 2));
}
