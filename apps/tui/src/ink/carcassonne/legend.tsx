import type { Cell } from '@paddock/carcassonne';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { DEAD } from './palette.ts';
import { SITE } from './proposal.ts';
import { Strip } from './strip.tsx';

type Entry = readonly [sample: string, meaning: string, look: Omit<Cell, 'glyph'>];

const LAND: readonly Entry[] = [
  ['███', 'castle', { ground: 'castle' }],
  ['═══', 'road', { ground: 'road' }],
  ['[+]', 'abbey', { ground: 'abbey' }],
  [SITE, 'fits', { figure: 'marker' }],
  ['╭ ╮', 'last', { figure: 'marker' }],
];

const FIGURES: readonly Entry[] = [
  ['*', 'pennant', { ground: 'castle', figure: 'pennant' }],
  [DEAD, 'no fit', { figure: 'marker' }],
  ['R', 'follower', { ground: 'road', figure: 'red' }],
];

const FARMER: Entry = ['r', 'farmer', { ground: 'field', figure: 'red' }];

export function Legend({ farmers }: { readonly farmers: boolean }): ReactElement {
  return (
    <Box flexShrink={0} marginLeft={2} columnGap={2}>
      {[LAND, farmers ? [...FIGURES, FARMER] : FIGURES].map((entries, column) => (
        <Box key={column} flexDirection="column">
          {entries.map(([sample, meaning, look]) => (
            <Text key={meaning}>
              <Strip cells={Array.from(sample, (glyph) => ({ glyph, ...look }))} shade="light" />{' '}
              <Text dimColor>{meaning}</Text>
            </Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}
