import type { CarcassonneView } from '@paddock/carcassonne';
import {
  describeEvent,
  entryText,
  type CarcassonneDialogue,
  type Cast,
  type Notice,
} from '@paddock/ui';
import { printable } from '@paddock/engine';
import { Box } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { Frame, useRoom } from '../frame.tsx';
import { Notices, wrapNotices } from '../notices.tsx';
import { PromptLine } from '../prompt-line.tsx';
import { keysFor, type ScreenProps } from '../screen.ts';
import { useStore } from '../store.ts';
import { Board } from './board.tsx';
import { FOLLOWER_KEYS, TILE_KEYS } from './keys.ts';
import { describeCursor, landscapeWith } from './proposal.ts';
import { Sidebar, SIDEBAR_WIDTH } from './sidebar.tsx';
import { useControls } from './use-controls.ts';

const LOG_ROWS = 4;
/** The top ruler, one row of tiles, and the prompt. */
const FEWEST_OTHER_ROWS = 5;

export function CarcassonneScreen({
  desk,
  scene,
  dialogue,
}: ScreenProps<CarcassonneDialogue>): ReactElement {
  const { prompt, entry, notices } = useStore(desk);
  const room = useRoom();
  const { game } = dialogue;
  const { cast, match } = scene;
  const view = useMemo(() => scene.match.view(null) as CarcassonneView, [scene]);

  const told = wrapNotices(notices, room.columns, Math.max(1, room.rows - FEWEST_OTHER_ROWS));
  const logRows = Math.max(LOG_ROWS, told.length);
  const log = wrapNotices(recentNews(view, cast), room.columns, logRows);
  const boardRoom = { columns: room.columns - SIDEBAR_WIDTH, rows: room.rows - logRows - 1 };
  const { cursor, window } = useControls(desk, game, view, boardRoom);

  const isChoosing = prompt?.seat !== undefined;
  const isSteering = isChoosing && entryText(entry) === '';
  const { move } = cursor;
  return (
    <Frame
      title={`${match.setup.preset.id}${game.terms.farmers ? ' with farmers' : ''}`}
      aside={scene.standing}
      keys={keysFor(prompt, view.phase === 'tile' ? TILE_KEYS : FOLLOWER_KEYS)}
    >
      <Box height={boardRoom.rows} flexShrink={0} overflow="hidden" justifyContent="space-between">
        <Board
          tileSet={game.terms.tileSet}
          landscape={isChoosing ? landscapeWith(view, cursor) : view}
          window={window}
          pointed={isChoosing ? cursor.square : view.tiles.at(-1)!}
          isProposed={isChoosing && move.kind === 'place'}
        />
        <Sidebar
          {...{ game, view, cast }}
          rotation={isChoosing && move.kind === 'place' ? move.rotation : 0}
        />
      </Box>
      <Box height={logRows} flexShrink={0} alignItems="flex-end">
        <Notices lines={[...log, ...told].slice(-logRows)} />
      </Box>
      <PromptLine
        prompt={
          isSteering ? { text: `${cast.name(view.seat)}: ${describeCursor(cursor)}` } : prompt
        }
        entry={entry}
      />
    </Frame>
  );
}

/** What has happened since the last round began. Where it will not all fit, scores come first. */
function recentNews({ events, players }: CarcassonneView, cast: Cast): Notice[] {
  const turns = [...events.keys()].filter((place) => events[place]!.kind === 'tile');
  const round = events.slice(
    Math.min(turns.at(-players.length) ?? 0, Math.max(0, events.length - LOG_ROWS)),
  );
  let surplus = round.length - LOG_ROWS;
  return round
    .filter((event) => event.kind === 'award' || surplus-- <= 0)
    .map((event) => ({
      tone: event.kind === 'award' ? 'success' : 'plain',
      text: printable(describeEvent(event, cast)),
    }));
}
