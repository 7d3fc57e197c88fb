import type { Notice } from '@paddock/client';
import { printable } from '@paddock/engine';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import wrapAnsi from 'wrap-ansi';
import { TONES } from './theme.ts';

/** Notices as single lines, so that a screen can count them before it shares out its rows. */
export function wrapNotices(notices: readonly Notice[], columns: number, most: number): Notice[] {
  const lines = notices.flatMap(({ tone, text }) =>
    wrapAnsi(printable(text), Math.max(1, columns - 2), { hard: true })
      .split('\n')
      .map((line, place) => ({ tone, text: `${place === 0 ? TONES[tone].sign : ' '} ${line}` })),
  );
  return lines.slice(-most);
}

export function Notices({ lines }: { readonly lines: readonly Notice[] }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.map(({ tone, text }, place) => (
        <Text key={place} color={TONES[tone].color} bold={tone === 'success'}>
          {text}
        </Text>
      ))}
    </Box>
  );
}
