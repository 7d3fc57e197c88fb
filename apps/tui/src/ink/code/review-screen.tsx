import type { CodeGame } from '@paddock/code-games';
import { choiceOf, digits } from '@paddock/engine';
import type { CodeDialogue, Scene } from '@paddock/ui';
import {
  chartCodesLeft,
  describeRemark,
  formatLuck,
  summarise,
  type ChartBar,
} from '@paddock/ui/coaching';
import { percent } from '@paddock/ui/statistics';
import { useOwnStore } from '@paddock/ui/use-store';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Bar } from '../bar.tsx';
import { Frame, useRoom, type KeyHint } from '../frame.tsx';
import { stepOf, useKeys } from '../keys.ts';
import { Notices, wrapNotices } from '../notices.tsx';
import { useSurroundings } from '../surroundings.ts';
import { ACCENT } from '../theme.ts';
import { useAnswer, valueOf } from '../use-answer.ts';
import { clamp, firstShown } from '../viewport.ts';
import { Pegs, widestFace, type Cell } from './pegs.tsx';
import { ShareScreen } from './share-screen.tsx';

interface Props {
  readonly scene: Scene;
  readonly dialogue: CodeDialogue;
  readonly onBack: () => void;
}

const KEYS: readonly KeyHint[] = [
  ['↑↓', 'guess'],
  ['S', 'share'],
  ['Esc', 'back'],
];
const NUMBER_WIDTH = 6;
const FIGURES_WIDTH = 13;
/** For the figure at the end of a bar. */
const COUNT_WIDTH = 8;
const REMARK_ROWS = 3;

/** The coach's review of a finished game: a chart of the codes left, and a word on each guess. */
export function ReviewScreen({ scene, dialogue, onBack }: Props): ReactElement {
  const { coach } = useSurroundings();
  const room = useRoom();
  const { game } = dialogue;
  const clues = game.clues(dialogue.view());
  const answer = useAnswer('review', async (signal) => {
    if (clues.length === 0) throw new Error('No guess was answered.');
    return coach.ask(signal, 'review', choiceOf(scene.match.setup), clues);
  });
  const [{ chosen, isSharing }, store] = useOwnStore({ chosen: 0, isSharing: false });
  useKeys((press) => {
    if (store.get().isSharing) return;
    const step = stepOf(press, 'up', 'down');
    if (step) store.update({ chosen: clamp(store.get().chosen + step, clues.length) });
    else if (/^s$/i.test(press)) store.update({ isSharing: true });
    else if (['escape', 'enter', 'tab'].includes(press)) onBack();
  });
  if (isSharing)
    return <ShareScreen scene={scene} onBack={() => store.update({ isSharing: false })} />;

  const say = (text: string, most: number): ReturnType<typeof wrapNotices> =>
    wrapNotices([{ tone: 'plain', text }], room.columns, most);
  const remarks = valueOf(answer);
  const waiting = answer?.ok === false ? answer.reason : 'The coach is going over the game…';
  const summary = say(remarks ? summarise(remarks).join(' ') : waiting, REMARK_ROWS);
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
            height={room.rows - summary.length - REMARK_ROWS - 3}
            game={game}
          />
          <Notices lines={say(describeRemark(game, remarks[chosen]!), REMARK_ROWS)} />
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

function Chart({ game: { space, feedback }, bars, chosen, height }: ChartProps): ReactElement {
  const { columns } = useRoom();
  const face = widestFace(space);
  const cell: Cell = { width: space.length * (face + 2) < columns / 3 ? face + 2 : face, gap: 0 };
  const pegsWidth = Math.max('Guess'.length, space.length * cell.width) + 2;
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
        {bars.slice(first, first + shown).map(({ remark, left, height: share }, place) => {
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
                    marks={feedback.marksPlaces ? feedback.marks(remark.reply) : undefined}
                  />
                ) : (
                  <Text dimColor>start</Text>
                )}
              </Box>
              <Box width={barWidth}>
                <Bar
                  share={share}
                  width={barWidth - COUNT_WIDTH}
                  color={ACCENT}
                  label={digits(left)}
                />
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
