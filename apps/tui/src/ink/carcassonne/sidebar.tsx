import {
  drawFace,
  FOLLOWERS,
  INITIALS,
  tilesLeft,
  type CarcassonneGame,
  type CarcassonneView,
  type Direction,
} from '@paddock/carcassonne';
import { Participants } from '@paddock/client';
import { oneLine } from '@paddock/engine';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { KeyLabel } from '../frame.tsx';
import { ACCENT } from '../theme.ts';
import { FIELDS_KEY, VIEW_KEYS } from './keys.ts';
import { Legend } from './legend.tsx';
import { FOLLOWER_STYLES } from './palette.ts';
import { Strip } from './strip.tsx';

export const SIDEBAR_WIDTH = 25;
const NAME_WIDTH = 10;

interface Props {
  readonly game: CarcassonneGame;
  readonly view: CarcassonneView;
  readonly participants: Participants;
  /** Each seat's score, if the game ended now. */
  readonly prospects: readonly number[];
  /** How the drawn tile is turned under the cursor. */
  readonly rotation: Direction;
  /** The way to what the window has no room for. */
  readonly beyond: string;
}

export function Sidebar({
  game,
  view,
  participants,
  prospects,
  rotation,
  beyond,
}: Props): ReactElement {
  const { tileSet, farmers } = game.terms;
  const last = view.tiles.at(-1)!;
  const shown = view.drawn === null ? last : { index: view.drawn, rotation };
  return (
    <Box flexDirection="column" flexShrink={0} width={SIDEBAR_WIDTH} rowGap={1}>
      <Scores {...{ view, participants, prospects }} />
      <Box columnGap={2} flexShrink={0} marginLeft={2}>
        <Box flexDirection="column" flexShrink={0}>
          {drawFace(tileSet.face(shown.index, shown.rotation)).map((cells, row) => (
            <Text key={row}>
              <Strip cells={cells} shade="light" />
            </Text>
          ))}
        </Box>
        <Box flexDirection="column">
          <Text bold>{view.drawn === null ? 'Last laid' : 'Drawn'}</Text>
          <Text dimColor>{tilesLeft(view)} left</Text>
          <Text color={ACCENT}>{beyond}</Text>
        </Box>
      </Box>
      <Box flexDirection="column" flexShrink={0}>
        <Legend farmers={farmers} />
        <Box flexWrap="wrap" flexShrink={0} marginLeft={2} columnGap={2}>
          {[...(farmers ? [FIELDS_KEY] : []), ...VIEW_KEYS].map((hint) => (
            <KeyLabel key={hint[0]} hint={hint} />
          ))}
        </Box>
      </Box>
    </Box>
  );
}

function Scores({
  view,
  participants,
  prospects,
}: Omit<Props, 'game' | 'rotation' | 'beyond'>): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text dimColor>{'pts hand end'.padStart(SIDEBAR_WIDTH)}</Text>
      {view.players.map(({ score, supply, out }, seat) => {
        const follower = FOLLOWERS[seat]!;
        const isNext = seat === view.seat && view.phase !== 'over';
        return (
          <Box key={follower}>
            <Text color={ACCENT}>{isNext ? '›' : ' '}</Text>
            <Text {...FOLLOWER_STYLES[follower]}>{INITIALS[follower]}</Text>
            <Box width={NAME_WIDTH} marginLeft={1}>
              <Text bold={isNext} wrap="truncate">
                {oneLine(participants.name(seat))}
              </Text>
            </Box>
            <Text bold>{String(score).padStart(3)}</Text>
            <Text>{(out ? 'out' : String(supply)).padStart(5)}</Text>
            <Text dimColor>{String(prospects[seat]).padStart(4)}</Text>
          </Box>
        );
      })}
    </Box>
  );
}
