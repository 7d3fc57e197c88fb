import { useTask } from '@paddock/client/hooks';
import { codeAnalyser } from '@paddock/code-ui';
import { compareHistograms, meanGuesses, percent, type Contest } from '@paddock/storage';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Bar } from '../bar.tsx';
import { useFrameSize } from '../frame.tsx';
import { useApp } from '../app-context.ts';
import { ACCENT } from '../theme.ts';

interface Props {
  readonly game: Contest;
  readonly yours: readonly number[];
  readonly height: number;
}

const LABEL_WIDTH = 11;
/** For the figure at the end of a bar. */
const FIGURE_WIDTH = 7;

/** The guesses that a person's wins took, beside those that Knuth's strategy takes. */
export function Histogram({ game, yours, height }: Props): ReactElement {
  const { analysis } = useApp();
  const width = Math.floor((useFrameSize().columns - LABEL_WIDTH) / 2);
  const answer = useTask(game.name, (asking) =>
    codeAnalyser(analysis)(asking, 'knuthHistogram', game),
  );
  const knuth = answer.value ?? [];
  const mean = meanGuesses(knuth)?.toFixed(2);
  const rows = compareHistograms([yours, knuth], Math.max(1, height - 1));
  const longest = Math.max(...rows.flatMap(({ bars }) => bars.map(({ share }) => share)));
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text dimColor wrap="truncate">
        {'  Guesses'.padEnd(LABEL_WIDTH)}
        {'You'.padEnd(width)}
        {mean
          ? `Knuth, mean ${mean}`
          : (answer.value ?? answer.problem)
            ? 'Knuth: not worked out'
            : `Knuth… ${percent(answer.progress ?? 0)}`}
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
