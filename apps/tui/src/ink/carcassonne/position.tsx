import type { CarcassonneView, Direction, Landscape, Square } from '@paddock/carcassonne';
import { BoardAnalysis, type CarcassonneScene } from '@paddock/carcassonne-ui';
import type { Notice } from '@paddock/client';
import { Box } from 'ink';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Notices, wrapNotices } from '../notices.tsx';
import type { Size } from '../app-context.ts';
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
  readonly scene: CarcassonneScene;
  readonly area: Size;
  readonly focus?: Square;
  readonly pointing?: Pointing | undefined;
  /** Lines that push the log of events aside. */
  readonly told?: readonly Notice[];
  /** Below the legend, where there is room. */
  readonly children?: ReactNode;
}

export function windowFor(view: CarcassonneView, focus: Square, area: Size, told: number): Window {
  const rows = area.rows - Math.max(LOG_ROWS, told);
  return windowOn(view.tiles, focus, { columns: area.columns - SIDEBAR_WIDTH, rows });
}

/** A moment of a game: the board, the scores, and what has just happened. */
export function Position(props: Props): ReactElement {
  const { game, view, participants } = props.scene;
  const { area, pointing, told = [] } = props;
  const last = view.tiles.at(-1)!;
  const analysis = useMemo(() => new BoardAnalysis(game, view), [game, view]);
  const logRows = Math.max(LOG_ROWS, told.length);
  const log = wrapNotices(recentEvents(view, participants), area.columns, logRows);
  return (
    <>
      <Box
        height={area.rows - logRows}
        flexShrink={0}
        overflow="hidden"
        justifyContent="space-between"
      >
        <Board
          tileSet={game.terms.tileSet}
          landscape={pointing?.landscape ?? landscapeOf(view, analysis.deadSquares())}
          window={windowFor(view, props.focus ?? last, area, told.length)}
          pointed={pointing?.square ?? last}
          isProposed={pointing?.proposed !== undefined}
        />
        <Sidebar
          {...{ game, view, participants }}
          prospects={analysis.scoresIfEnded()}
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
