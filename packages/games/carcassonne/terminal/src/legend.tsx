import { oneLine } from '@paddock/engine';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { FARMER, FIGURES, LAND, type Sign } from './signs.ts';
import { Strip } from './strip.tsx';

export function Legend({ farmers }: { readonly farmers: boolean }): ReactElement {
  return (
    <Box flexShrink={0} marginLeft={2} columnGap={2}>
      {[LAND, farmers ? [...FIGURES, FARMER] : FIGURES].map((signs, column) => (
        <Box key={column} flexDirection="column">
          {signs.map((sign) => (
            <Meaning key={sign[1]} sign={sign} />
          ))}
        </Box>
      ))}
    </Box>
  );
}

/** As many to a line as fit. With none, it is an empty line. */
export function Signs({ signs }: { readonly signs: readonly Sign[] }): ReactElement {
  return (
    <Box flexWrap="wrap" flexShrink={0} minHeight={1} marginLeft={2} columnGap={2}>
      {signs.map((sign, place) => (
        <Meaning key={place} sign={sign} />
      ))}
    </Box>
  );
}

function Meaning({ sign: [sample, meaning, look] }: { readonly sign: Sign }): ReactElement {
  return (
    <Text wrap="truncate">
      <Strip cells={Array.from(sample, (glyph) => ({ glyph, ...look }))} shade="light" />{' '}
      <Text dimColor>{oneLine(meaning)}</Text>
    </Text>
  );
}
