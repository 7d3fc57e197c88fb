import { useOwnStore, useTask } from '@paddock/client/hooks';
import {
  chartCodesLeft,
  codeAnalyser,
  describeRemark,
  formatLuck,
  guessesOf,
  hasOwnMarks,
  looksOf,
  signOf,
  summarise,
  type ChartBar,
  type CodeScene,
} from '@paddock/code-presenter';
import type { CodeGame } from '@paddock/code-rules';
import { percent } from '@paddock/storage';
import {
  ACCENT,
  Bar,
  clamp,
  firstShown,
  Frame,
  Notices,
  stepOf,
  useApp,
  useFrameSize,
  useKeys,
  wrapNotices,
  type KeyHint,
  type ReviewProps,
} from '@paddock/terminal-kit';
import stringWidth from 'fast-string-width';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Pegs, widestFace, type Cell } from './pegs.tsx';
import { ShareScreen } from './share-screen.tsx';
import { useAscii } from './use-ascii.ts';

const KEYS: readonly KeyHint[] = [
  ['↑↓', 'guess'],
  ['S', 'share'],
  ['Esc', 'back'],
];
const NUMBER_WIDTH = 6;
const FIGURES_WIDTH = 13;
/** For the figure at the end of a bar. */
const COUNT_WIDTH = 8;
const SUMMARY_ROWS = 3;
/** Each further board has a sentence of its own. */
const REMARK_ROWS = 3;

/** The coach's review of a finished game: a chart of the codes left, and a word on each guess. */
export function ReviewScreen({ scene, onBack }: ReviewProps<CodeScene>): ReactElement {
  const { analysis } = useApp();
  const area = useFrameSize();
  const { game, view, choice } = scene;
  const guesses = guessesOf(view);
  const { value: remarks, problem } = useTask('review', async (asking) => {
    if (guesses.length === 0) throw new Error('No guess was answered.');
    return codeAnalyser(analysis)(asking, 'review', choice, view);
  });
  const [{ chosen, isSharing }, store] = useOwnStore({ chosen: 0, isSharing: false });
  useKeys((press) => {
    if (store.get().isSharing) return;
    const step = stepOf(press, 'up', 'down');
    if (step) store.update({ chosen: clamp(store.get().chosen + step, guesses.length) });
    else if (/^s$/i.test(press)) store.update({ isSharing: true });
    else if (['escape', 'enter', 'tab'].includes(press)) onBack();
  });
  if (isSharing)
    return <ShareScreen scene={scene} onBack={() => store.update({ isSharing: false })} />;

  const lasts = remarks || problem ? undefined : 'until-done';
  const say = (text: string, most: number): ReturnType<typeof wrapNotices> =>
    wrapNotices([{ tone: 'plain', text, lasts }], area.columns, most);
  const remarkRows = REMARK_ROWS + game.boards - 1;
  const waiting = problem ?? 'The coach is going over the game…';
  const summary = say(remarks ? summarise(remarks).join(' ') : waiting, SUMMARY_ROWS);
  return (
    <Frame title="review" keys={KEYS}>
      <Box marginY={1} flexShrink={0}>
        <Notices lines={summary} />
      </Box>
      {remarks && (
        <>
          <Chart
            bars={chartCodesLeft(remarks)}
            chosen={chosen + 1}
            height={area.rows - summary.length - remarkRows - 3}
            game={game}
          />
          <Notices lines={say(describeRemark(game, remarks[chosen]!), remarkRows)} />
        </>
      )}
    </Frame>
  );
}

interface ChartProps {
  readonly game: CodeGame;
  readonly bars: readonly ChartBar[];
  readonly chosen: number;
  readonly height: number;
}

function Chart({
  game: { space, feedback, boards },
  bars,
  chosen,
  height,
}: ChartProps): ReactElement {
  const { columns } = useFrameSize();
  const face = widestFace(space);
  const cell: Cell = { width: space.length * (face + 2) < columns / 3 ? face + 2 : face, gap: 0 };
  const isAscii = useAscii();
  // A variant's own marks may share a colour, so their signs follow the pegs.
  const signsOf = (remark: ChartBar['remark']): string =>
    remark && boards === 1 && hasOwnMarks(feedback)
      ? ` ${looksOf(feedback, feedback.marks(remark.reply))
          .map((look) => signOf(look, isAscii))
          .join('')}`
      : '';
  const signsWidth = Math.max(...bars.map(({ remark }) => stringWidth(signsOf(remark))));
  const pegsWidth = Math.max('Guess'.length, space.length * cell.width + signsWidth) + 2;
  const barWidth = Math.max(COUNT_WIDTH, columns - NUMBER_WIDTH - pegsWidth - FIGURES_WIDTH);
  const shown = Math.max(1, height - 1);
  const first = firstShown(bars.length, shown, chosen);
  return (
    <Box flexDirection="column" flexShrink={0} marginBottom={1}>
      <Text dimColor wrap="truncate">
        {' '.repeat(NUMBER_WIDTH) + 'Guess'.padEnd(pegsWidth) + 'Codes left'.padEnd(barWidth)}
        {figures('Skill', 'Luck')}
      </Text>
      <Box flexDirection="column" rowGap={2 * bars.length <= height ? 1 : 0}>
        {bars.slice(first, first + shown).map(({ remark, label, height: share }, place) => {
          const row = first + place;
          const isChosen = row === chosen;
          return (
            <Box key={row} height={1}>
              <Text color={isChosen ? ACCENT : undefined} dimColor={!isChosen}>
                {`${isChosen ? '›' : ' '}${String(row || '').padStart(3)}`.padEnd(NUMBER_WIDTH)}
              </Text>
              <Box width={pegsWidth} flexShrink={0}>
                {remark ? (
                  <Pegs
                    symbols={space.toSymbols(remark.guess)}
                    alphabet={space}
                    cell={cell}
                    marks={
                      feedback.marksPlaces
                        ? boards > 1
                          ? []
                          : looksOf(feedback, feedback.marks(remark.reply))
                        : undefined
                    }
                  />
                ) : (
                  <Text dimColor>start</Text>
                )}
                <Text>{signsOf(remark)}</Text>
              </Box>
              <Box width={barWidth}>
                <Bar share={share} width={barWidth - COUNT_WIDTH} color={ACCENT} label={label} />
              </Box>
              <Text wrap="truncate">
                {remark && figures(percent(remark.skill), formatLuck(remark.luck))}
              </Text>
            </Box>
          );
        })}
      </Box>
    </Box>
  );
}

function figures(skill: string, luck: string): string {
  return skill.padStart(6) + luck.padStart(FIGURES_WIDTH - 6);
}
