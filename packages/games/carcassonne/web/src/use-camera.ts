import type { Square } from '@paddock/carcassonne-rules';
import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import {
  centredOn,
  keptOver,
  slidTo,
  TILE_SIZES,
  tileToFit,
  zoomedAbout,
  type Aim,
  type Point,
  type Shot,
} from './shot.ts';

/** A press that moves less than this many pixels is a tap. */
const SLOP = 6;

interface Camera {
  /** There is none until the frame has been measured. */
  readonly shot: (Shot & { readonly isByHand: boolean }) | undefined;
  readonly frame: Point;
  pan(way: Square): void;
  zoom(factor: number): void;
  /** Shows the whole board. */
  fit(): void;
  show(square: Square): void;
}

/** Follows `aim`. In between, the person may pan and zoom, and play goes on at their zoom. */
export function useCamera(
  svg: RefObject<SVGSVGElement | null>,
  tiles: readonly Square[],
  aim: Aim,
): Camera {
  const [shot, setShot] = useState<Camera['shot']>();
  const [frame, setFrame] = useState<Point>({ x: 0, y: 0 });
  const [gestures] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([TILE_SIZES.least, TILE_SIZES.most])
      .clickDistance(SLOP),
  );
  const last = useRef<{ key?: string; stage?: string; tile?: number; isMoved?: boolean }>({});
  /** With a square to spare all round, for the next tile. */
  const board = tiles.flatMap(({ x, y }) => [-1, 1].map((by) => ({ x: x + by, y: y + by })));

  const go = ({ x, y, tile }: Shot): void =>
    gestures.transform(select(svg.current!), zoomIdentity.translate(x, y).scale(tile));
  const noteMove = (tile: number): void => {
    last.current.isMoved = true;
    if (tile !== shot?.tile && aim.tile && !aim.isCloseUp) last.current.tile = tile;
  };
  const move = (to: Shot): void => {
    noteMove(to.tile);
    go(to);
  };
  const onZoom = useEffectEvent((event: D3ZoomEvent<SVGSVGElement, unknown>) => {
    const { x, y, k: tile } = event.transform;
    const isByHand = Boolean(event.sourceEvent);
    if (isByHand) noteMove(tile);
    setShot({ x, y, tile, isByHand });
  });
  useLayoutEffect(() => {
    const element = svg.current!;
    // A second tap turns the tile.
    select(element).call(gestures.on('zoom', onZoom)).on('dblclick.zoom', null);
    const observer = new ResizeObserver(([entry]) =>
      setFrame({ x: entry!.contentRect.width, y: entry!.contentRect.height }),
    );
    observer.observe(element.parentElement!);
    return () => observer.disconnect();
  }, [svg, gestures]);

  const aimed = JSON.stringify([aim, tiles.length]);
  const follow = useEffectEvent((key: string) => {
    const { squares, tile: least, isCloseUp } = aim;
    const before = last.current;
    // A frame that grows or shrinks does not undo what the person did.
    if (before.key === key && before.isMoved) return;
    const stage = JSON.stringify([least, tiles.length, frame]);
    last.current = { ...before, key, stage, isMoved: false };
    if (least === undefined) return go(centredOn(squares, tileToFit(squares, frame), frame));
    const first = squares[0]!;
    const tile = Math.max(least, before.tile ?? tileToFit(board, frame));
    // While one move is being chosen, the board stays as still as it can.
    if (shot && before.stage === stage)
      return go(slidTo(squares, zoomedAbout(first, Math.max(least, shot.tile), shot), frame));
    const centred = centredOn([first], tile, frame);
    const kept = keptOver(board, shot?.tile === tile ? shot : centred, frame);
    go(slidTo(squares, isCloseUp ? centred : kept, frame));
  });
  useLayoutEffect(() => {
    if (frame.x > 0) follow(aimed);
  }, [aimed, frame]);

  return {
    shot,
    frame,
    pan: ({ x, y }) =>
      shot && move({ ...shot, x: shot.x - x * shot.tile, y: shot.y - y * shot.tile }),
    zoom(factor) {
      if (shot) noteMove(Math.min(TILE_SIZES.most, shot.tile * factor));
      gestures.scaleBy(select(svg.current!), factor);
    },
    fit() {
      go(centredOn(board, tileToFit(board, frame), frame));
      last.current = { ...last.current, tile: undefined, isMoved: true };
    },
    show: (square) => shot && move(centredOn([square], shot.tile, frame)),
  };
}
