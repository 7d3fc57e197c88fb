import type {
  CarcassonneGame,
  CarcassonneView,
  Direction,
  Landscape,
  Square,
} from '@paddock/carcassonne';
import { Survey, type Cast, type Notice } from '@paddock/ui';
import { Box } from 'ink';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Notices, wrapNotices } from '../notices.tsx';
import type { Size } from '../surroundings.ts';
import { Board } from './board.tsx';
import { LOG_ROWS, recentEvents } from './log.ts';
import { landscapeOf } from './proposal.ts';
import { Sidebar, SIDEBAR_WIDTH } from './sidebar.tsx';
import { windowOn, type Window } from './window.ts';

/** What a person's cursor adds to the picture. */
export interface Pointing {
  readonly landscape: Landscape;
  readonly square: Square;
  /** How the tile there is turned, if it is not laid yet. */
  readonly proposed?: Direction | undefined;
}

interface Props {
  readonly game: CarcassonneGame;
  readonly view: CarcassonneView;
  readonly cast: Cast;
  readonly room: Size;
  readonly focus?: Square;
  readonly pointing?: Pointing | undefined;
  /** Lines that push the log of events aside. */
  readonly told?: readonly Notice[];
  /** Below the legend, where there is room. */
  readonly children?: ReactNode;
}

export function windowFor(view: CarcassonneView, focus: Square, room: Size, told: number): Window {
  const rows = room.rows - Math.max(LOG_ROWS, told);
  return windowOn(view.tiles, focus, { columns: room.columns - SIDEBAR_WIDTH, rows });
}

/** A moment of a game: the board, the scores, and what has just happened. */
export function Position(props: Props): ReactElement {
  const { game, view, cast, room, pointing, told = [] } = props;
  const last = view.tiles.at(-1)!;
  const survey = useMemo(() => new Survey(game, view), [game, view]);
  const logRows = Math.max(LOG_ROWS, told.length);
  const log = wrapNotices(recentEvents(view, cast), room.columns, logRows);
  return (
    <>
      <Box
        height={room.rows - logRows}
        flexShrink={0}
        overflow="hidden"
        justifyContent="space-between"
      >
        <Board
          tileSet={game.terms.tileSet}
          landscape={pointing?.landscape ?? landscapeOf(view, survey.deadSquares())}
          window={windowFor(view, props.focus ?? last, room, told.length)}
          pointed={pointing?.square ?? last}
          isProposed={pointing?.proposed !== undefined}
        />
        <Sidebar
          {...{ game, view, cast }}
          prospects={survey.scoresIfEnded()}
          rotation={pointing?.proposed ?? 0}
        >
          {props.children}
        </Sidebar>
      </Box>
      <Box height={logRows} flexShrink={0} alignItems="flex-end">
        <Notices lines={[...log, ...told].slice(-logRows)} />
      </Box>
    </>
  );
}
