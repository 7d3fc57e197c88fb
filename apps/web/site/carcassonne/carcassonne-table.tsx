import {
  tilesLeft,
  type CarcassonneMove,
  type CarcassonneView,
  type Spot,
  type Square,
} from '@paddock/carcassonne';
import {
  BoardAnalysis,
  Cursor,
  describeAdvice,
  describeEvent,
  describeHolding,
  type CarcassonneScene,
} from '@paddock/carcassonne-ui';
import { Participants } from '@paddock/client';
import { useStore } from '@paddock/client/hooks';
import { count } from '@paddock/engine';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Aid } from '../parts/aid.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { IconButton } from '../parts/icon.tsx';
import { useKeys } from '../parts/use-keys.ts';
import { Afterwards } from '../play/afterwards.tsx';
import { Notices, tips } from '../play/notices.tsx';
import type { TableProps } from '../play/table.ts';
import { TilesAndHistory } from './tiles-and-history.tsx';
import { Landscape } from './landscape.tsx';
import { MoveBar } from './move-bar.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { useCamera } from './use-camera.ts';
import { useCursor } from './use-cursor.ts';

const TILE_TIP = 'Tap a dashed square to try the tile there, and tap again to turn it.';
const FOLLOWER_TIP = 'Tap a circle to put a follower there, or go on without one.';
const ZOOM = 1.3;
const ARROWS: Readonly<Record<string, Square>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export default function CarcassonneTable({
  play,
  scene,
}: TableProps<CarcassonneScene>): ReactElement {
  const { prompt, notices } = useStore(play);
  const { game, view, participants, standing } = scene;
  const { tileSet } = game.terms;
  const analysis = useMemo(() => new BoardAnalysis(game, view), [game, view]);
  const frame = useRef<HTMLDivElement>(null);
  const camera = useCamera(frame, view.tiles);
  const advised = notices[0]?.move as CarcassonneMove | undefined;
  const [cursor, setCursor] = useCursor(
    tileSet,
    view,
    prompt !== undefined && !scene.outcome,
    advised,
  );
  const [pointer, point] = useState<Spot>();
  const [isLookingUp, setLookingUp] = useState(false);

  const litSpot = pointer ?? cursor?.claim?.spots[0];
  const lit = litSpot && analysis.regionOf(litSpot);
  const steer = (to: Cursor): void => {
    play.settle();
    setCursor(to);
    point(undefined);
    camera.reveal(to.square);
  };
  const confirm = (): void => {
    point(undefined);
    if (cursor) play.confirm({ type: 'move', move: game.format(cursor.move) });
  };
  /** A first tap chooses; a second turns a tile, and takes a follower back. */
  const pick = (move: CarcassonneMove): void => {
    const to = cursor!.goTo(move);
    if (game.format(to.move) !== game.format(cursor!.move)) steer(to);
    else steer(move.kind === 'place' ? to.rotate() : to.goTo({ kind: 'follower', spot: null }));
  };
  const undo = (): void => play.send({ type: 'undo' });
  const hint = (): void => play.send({ type: 'hint' });
  const keys: Readonly<Record<string, () => void>> = {
    enter: confirm,
    r: () => cursor && steer(cursor.rotate()),
    u: undo,
    h: hint,
    '+': () => camera.zoom(ZOOM),
    '=': () => camera.zoom(ZOOM),
    '-': () => camera.zoom(1 / ZOOM),
  };
  useKeys((event) => {
    const way = ARROWS[event.key];
    if (!way) return keys[event.key.toLowerCase()]?.();
    // There the arrows scroll.
    if (document.activeElement?.matches('.sidebar')) return;
    event.preventDefault();
    if (event.shiftKey || !cursor) camera.pan(way.x, way.y);
    else steer(cursor.head(way));
  });

  const reference = (
    <TilesAndHistory
      game={game}
      view={view}
      participants={participants}
      pointer={pointer}
      onPoint={point}
    />
  );
  const isOver = view.phase === 'over';
  return (
    <div className="carcassonne">
      <Scoreboard view={view} participants={participants} standing={standing} />
      <div className="landscape" ref={frame}>
        <svg
          viewBox={camera.viewBox}
          role="img"
          aria-label={`The board, with ${count(view.tiles.length, 'tile')}`}
          {...camera.gestures}
        >
          <Landscape
            tileSet={tileSet}
            view={view}
            cursor={cursor}
            lit={lit}
            onPoint={point}
            onPick={pick}
          />
        </svg>
        <div className="lens">
          <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(ZOOM)} />
          <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoom(1 / ZOOM)} />
          <IconButton icon="fit" label="Show the whole board" onClick={() => camera.fit()} />
        </div>
        <output className="caption">{lit && describeHolding(lit, participants)}</output>
      </div>
      <div className="dock">
        <Notices
          notices={
            notices.length > 0
              ? notices
              : tips(
                  cursor?.move.kind === 'follower' ? FOLLOWER_TIP : latestNews(view, participants),
                )
          }
          spoken={
            cursor
              ? `${participants.name(view.seat)} may ${describeAdvice(cursor.move, view)}.`
              : ''
          }
        />
        {isOver ? (
          <Afterwards play={play} />
        ) : (
          <>
            <MoveBar
              tileSet={tileSet}
              view={view}
              cursor={cursor}
              canConfirm={play.canConfirm}
              onCursor={steer}
              onConfirm={confirm}
            />
            <div className="aids">
              <Aid icon="undo" unavailable={!play.isReady} onClick={undo}>
                Undo
              </Aid>
              <Aid icon="bulb" unavailable={!play.isReady} onClick={hint}>
                Hint
              </Aid>
              <Aid icon="tiles" className="when-narrow" onClick={() => setLookingUp(true)}>
                {tilesLeft(view)} left
              </Aid>
            </div>
          </>
        )}
      </div>
      <section className="sidebar" aria-label="Tiles and history" tabIndex={0}>
        {reference}
      </section>
      {isLookingUp && (
        <Dialog title="Tiles and history" onClose={() => setLookingUp(false)}>
          {reference}
        </Dialog>
      )}
    </div>
  );
}

/** What has happened since the last tile was laid, and the scoring of the tile before. */
function latestNews({ events }: CarcassonneView, participants: Participants): string {
  if (events.length === 0) return TILE_TIP;
  const lays = [...events.keys()].filter((place) => events[place]!.kind === 'tile');
  return events
    .filter(({ kind }, place) => place >= (lays.at(kind === 'award' ? -2 : -1) ?? 0))
    .map((event) => describeEvent(event, participants))
    .join(' ');
}
