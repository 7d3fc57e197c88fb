import { entryText, type CarcassonneDialogue } from '@paddock/ui';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Frame, useRoom } from '../frame.tsx';
import { Notices, wrapNotices } from '../notices.tsx';
import { PromptLine } from '../prompt-line.tsx';
import { keysFor, type ScreenProps } from '../screen.ts';
import { useStore } from '../store.ts';
import { Board } from './board.tsx';
import { FOLLOWER_KEYS, TILE_KEYS } from './keys.ts';
import { LOG_ROWS, recentEvents } from './log.ts';
import { describeCursor, landscapeWith } from './proposal.ts';
import { Sidebar, SIDEBAR_WIDTH } from './sidebar.tsx';
import { useControls } from './use-controls.ts';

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

  const told = wrapNotices(notices, room.columns, Math.max(1, room.rows - FEWEST_OTHER_ROWS));
  const logRows = Math.max(LOG_ROWS, told.length);
  const boardRoom = { columns: room.columns - SIDEBAR_WIDTH, rows: room.rows - logRows - 1 };
  const { view, cursor, window } = useControls({ desk, scene, dialogue }, boardRoom);
  const log = wrapNotices(recentEvents(view, cast), room.columns, logRows);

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
