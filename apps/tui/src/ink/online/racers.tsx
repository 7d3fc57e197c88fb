import { oneLine } from '@paddock/engine';
import { describeRacer, namesOf, type Presence } from '@paddock/online';
import stringWidth from 'fast-string-width';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';

/** The longest of a racer's states is `broke it in 10`. */
const STATE_WIDTH = 14;

interface Props {
  readonly company: Presence;
  readonly numbers: readonly number[];
}

/** A line for each, with as many of their latest marks as fit. */
export function Racers({ company, numbers }: Props): ReactElement[] {
  const names = namesOf(company);
  const widest = Math.max(...numbers.map((number) => stringWidth(names.name(number))));
  return numbers.map((number) => {
    const racer = company.race!.racers[number]!;
    return (
      <Box key={number} height={1} flexShrink={0} columnGap={2}>
        <Box width={widest} flexShrink={0}>
          <Text bold>{names.name(number)}</Text>
        </Box>
        <Box width={STATE_WIDTH} flexShrink={0}>
          <Text dimColor={racer.status !== 'broken'}>{describeRacer(racer)}</Text>
        </Box>
        <Text wrap="truncate-start">{oneLine(racer.marks.join('  '))}</Text>
      </Box>
    );
  });
}
