import type { Clue, Code, CodeGame, CodeView } from '@paddock/code-games';
import { choiceOf, digits, type Setup } from '@paddock/engine';
import { describeLeft, describeSplit, type Split } from '@paddock/ui/reasoning';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useRoom } from '../frame.tsx';
import { useSurroundings, type Size } from '../surroundings.ts';
import { oneLine } from '../text.ts';
import { ACCENT } from '../theme.ts';
import { useAnswer, valueOf } from '../use-answer.ts';

const HEIGHTS = '▁▂▃▄▅▆▇';
const CHART_ROWS = 3;
const FEWEST_ROWS_FOR_A_CHART = 19;
const LABEL_WIDTH = 7;

/** Nothing until the coach has counted, or while there are no `clues` to count for. */
export function useSplit(
  setup: Setup,
  clues: readonly Clue[] | undefined,
  guess?: Code,
): Split | null | undefined {
  const { coach } = useSurroundings();
  const choice = choiceOf(setup);
  const key = clues && JSON.stringify([choice, clues, guess]);
  return valueOf(useAnswer(key, (signal) => coach.ask(signal, 'split', choice, clues!, guess)));
}

export function reasoningHeight({ rows }: Size): number {
  return rows >= FEWEST_ROWS_FOR_A_CHART ? 1 + CHART_ROWS + 1 : 2;
}

interface Props {
  readonly setup: Setup;
  readonly game: CodeGame;
  readonly view: CodeView;
}

/** What the computer knew as it made its latest guess, and how that guess splits it. */
export function Reasoning({ setup, game, view }: Props): ReactElement {
  const room = useRoom();
  const clues = game.clues(view);
  const answered = view.pending ? undefined : clues.pop();
  const guess = view.pending ? game.space.fromSymbols(view.pending) : answered?.guess;
  const split = useSplit(setup, guess && clues, guess);
  const height = reasoningHeight(room);
  return (
    <Box flexDirection="column" height={height} flexShrink={0} marginLeft={2} overflow="hidden">
      {guess && split !== undefined && (
        <Text>{split ? describeSplit(game, guess, split) : `${describeLeft(split)}.`}</Text>
      )}
      {split && split.remaining > 1 && height > CHART_ROWS && (
        <Parts parts={split.parts} given={answered?.reply} columns={room.columns - 2} />
      )}
    </Box>
  );
}

interface PartsProps extends Pick<Split, 'parts'> {
  /** The reply that the guess has had. */
  readonly given: string | undefined;
  readonly columns: number;
}

/** A column for each reply that the guess can get, as high as the codes that it would leave. */
function Parts({ parts, given, columns }: PartsProps): ReactElement {
  const most = parts[0]!.size;
  const width = Math.max(digits(most).length, ...parts.map(({ reply }) => reply.length));
  const fit = Math.max(1, Math.floor((columns - LABEL_WIDTH - 1) / (width + 1)));
  const line = (label: string, cell: (part: Split['parts'][number]) => string): ReactElement => (
    <Text wrap="truncate">
      <Text dimColor>{label.padEnd(LABEL_WIDTH)}</Text>
      {parts.slice(0, fit).map((part) => {
        const isLit = given === undefined ? label === '' : part.reply === given;
        return (
          <Text
            key={part.reply}
            color={isLit ? ACCENT : undefined}
            dimColor={!isLit && given !== undefined}
          >
            {oneLine(cell(part)).padStart(width)}{' '}
          </Text>
        );
      })}
      {parts.length > fit && '…'}
    </Text>
  );
  return (
    <>
      {line('', ({ size }) =>
        HEIGHTS.charAt(Math.ceil((size / most) * HEIGHTS.length) - 1).repeat(width),
      )}
      {line('leaves', ({ size }) => digits(size))}
      {line('reply', ({ reply }) => reply)}
    </>
  );
}
