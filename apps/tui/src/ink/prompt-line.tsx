import type { Prompt } from '@paddock/client';
import { oneLine, printable } from '@paddock/engine';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Entry } from './entry.ts';
import { ACCENT } from './theme.ts';

interface Props {
  /** There is none while the computer moves. */
  readonly prompt: Prompt | undefined;
  readonly entry: Entry;
}

export function PromptLine({ prompt, entry }: Props): ReactElement {
  if (!prompt) return <Text dimColor>{'  Thinking…'}</Text>;
  const shown = (characters: readonly string[]): string =>
    prompt.hidden ? '*'.repeat(characters.length) : printable(characters.join(''));
  return (
    <Box height={1} flexShrink={0}>
      <Box flexShrink={0}>
        <Text bold wrap="truncate">
          <Text color={ACCENT}>›</Text> {oneLine(prompt.text)}{' '}
        </Text>
      </Box>
      <Text wrap="truncate-start">
        {' '}
        {shown(entry.before)}
        <Text color={ACCENT}>▏</Text>
        {shown(entry.after.slice(0, 32))}
      </Text>
    </Box>
  );
}
