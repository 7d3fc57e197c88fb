import { figuresInHand, goodsHeld } from '@paddock/carcassonne-presenter';
import {
  drawFace,
  FOLLOWERS,
  INITIALS,
  tilesLeft,
  type CarcassonneGame,
  type CarcassonneView,
  type Direction,
  type PlayerState,
  type RuleSet,
} from '@paddock/carcassonne-rules';
import { Participants } from '@paddock/client';
import { oneLine } from '@paddock/engine';
import { ACCENT, KeyLabel } from '@paddock/terminal-kit';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { FIELDS_KEY, VIEW_KEYS } from './keys.ts';
import { Legend, Signs } from './legend.tsx';
import { FOLLOWER_STYLES } from './palette.ts';
import { addedSigns, signsOn } from './signs.ts';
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
  const face = tileSet.face(shown.index, shown.rotation);
  return (
    <Box flexDirection="column" flexShrink={0} width={SIDEBAR_WIDTH}>
      <Scores {...{ game, view, participants, prospects }} />
      <Box columnGap={2} flexShrink={0} marginLeft={2} marginTop={1}>
        <Box flexDirection="column" flexShrink={0}>
          {drawFace(face).map((cells, row) => (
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
      <Signs signs={signsOn(face)} />
      <Box flexDirection="column" flexShrink={0}>
        <Legend farmers={farmers} />
        <Box flexWrap="wrap" flexShrink={0} marginLeft={2} columnGap={2}>
          {[...(farmers ? [FIELDS_KEY] : []), ...VIEW_KEYS].map((hint) => (
            <KeyLabel key={hint[0]} hint={hint} />
          ))}
        </Box>
        <Signs signs={addedSigns(game.terms)} />
      </Box>
    </Box>
  );
}

function Scores({
  game,
  view,
  participants,
  prospects,
}: Omit<Props, 'rotation' | 'beyond'>): ReactElement {
  const { rules } = game.terms;
  const hasHoldings = rules.figures.length + rules.goods.length > 0;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text dimColor>{'pts hand end'.padStart(SIDEBAR_WIDTH)}</Text>
      {view.players.map((player, seat) => {
        const { score, supply, out } = player;
        const follower = FOLLOWERS[seat]!;
        const isNext = seat === view.seat && view.phase !== 'over';
        return (
          <Box key={follower} flexWrap="wrap">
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
            {hasHoldings && <Holdings {...{ rules, player }} />}
          </Box>
        );
      })}
    </Box>
  );
}

/** The glyphs of the other figures in a player's hand, and of their goods. */
function Holdings({
  rules,
  player,
}: {
  readonly rules: RuleSet;
  readonly player: PlayerState;
}): ReactElement {
  const figures = figuresInHand(rules, player).map(({ glyph }) => glyph);
  const goods = goodsHeld(rules, player).map(([{ glyph }, held]) => glyph + held);
  return (
    <Box width={SIDEBAR_WIDTH} height={1} paddingLeft={3} justifyContent="space-between">
      <Text wrap="truncate">{figures.join(' ')}</Text>
      <Text wrap="truncate">{goods.join(' ')}</Text>
    </Box>
  );
}
