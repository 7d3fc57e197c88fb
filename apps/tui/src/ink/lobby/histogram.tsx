import { useBenchmark } from '@paddock/client/hooks';
import { compareHistograms, meanGuesses, percent, type Contest } from '@paddock/storage';
import { ACCENT, Bar, useFrameSize } from '@paddock/terminal-kit';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';

interface Props {
  readonly game: Contest;
  readonly yours: readonly number[];
  readonly height: number;
}

const LABEL_WIDTH = 11;
/** For the figure at the end of a bar. */
const FIGURE_WIDTH = 7;

/** The guesses that a person's wins took, beside those of the family's benchmark. */
export function Histogram({ game, yours, height }: Props): ReactElement {
  const width = Math.floor((useFrameSize().columns - LABEL_WIDTH) / 2);
  const { name, task } = useBenchmark(game);
  const theirs = task.value ?? [];
  const mean = meanGuesses(theirs)?.toFixed(2);
  const isDone = (task.value ?? task.problem) !== undefined;
  const news = mean
    ? `, mean ${mean}`
    : isDone
      ? ': not worked out'
      : `… ${percent(task.progress ?? 0)}`;
  const rows = compareHistograms([yours, theirs], Math.max(1, height - 1));
  const longest = Math.max(...rows.flatMap(({ bars }) => bars.map(({ share }) => share)));
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text dimColor wrap="truncate">
        {'  Guesses'.padEnd(LABEL_WIDTH)}
        {'You'.padEnd(width)}
        {name && name + news}
      </Text>
      {rows.map(({ label, bars: [own, solver] }) => (
        <Box key={label} height={1}>
          <Text>{`${label}  `.padStart(LABEL_WIDTH)}</Text>
          <Box width={width}>
            <Bar
              share={own!.share / longest}
              width={width - FIGURE_WIDTH}
              color={ACCENT}
              label={`${own!.wins}`}
            />
          </Box>
          {solver!.wins > 0 && (
            <Bar
              isFaint
              share={solver!.share / longest}
              width={width - FIGURE_WIDTH}
              label={percent(solver!.share)}
            />
          )}
        </Box>
      ))}
    </Box>
  );
}
