import type { Square } from '@paddock/carcassonne';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type PointerEvent,
  type RefObject,
} from 'react';
import { TILE } from './outline.ts';

/** Pixels to a unit of the board. */
const SCALE = { least: 0.1, fitted: 1.1, most: 2.5 };
/** A press that moves less than this many pixels is a tap. */
const SLOP = 6;
/** The pixels at the top that the zoom buttons cover. */
const LENS = 40;

interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** The point of the board that is in the middle of the frame. */
interface Shot extends Pixel {
  readonly scale: number;
}

export interface Camera {
  readonly viewBox: string;
  readonly gestures: Record<
    'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
    (event: PointerEvent) => void
  >;
  pan(right: number, down: number): void;
  zoom(factor: number): void;
  /** Goes back to keeping the whole board in sight. */
  fit(): void;
  reveal(square: Square): void;
}

/** Keeps all of `squares` in the frame, until the person pans or zooms for themselves. */
export function useCamera(
  frame: RefObject<HTMLElement | null>,
  squares: readonly Square[],
): Camera {
  const [size, setSize] = useState<Pixel>({ x: 1, y: 1 });
  const [chosen, choose] = useState<Shot>();
  const fingers = useRef(new Map<number, Pixel>());
  const fitted = shotOf(squares, size);
  const shot = chosen ?? fitted;

  /** Carries what is at the pixel `from` to the pixel `to`, both counted from the middle. */
  const drag = (from: Pixel, to: Pixel, factor: number): void =>
    choose((before = fitted) => {
      const scale = Math.min(SCALE.most, Math.max(SCALE.least, before.scale * factor));
      const along = (axis: 'x' | 'y'): number =>
        before[axis] + from[axis] / before.scale - to[axis] / scale;
      return { x: along('x'), y: along('y'), scale };
    });
  const pixelOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Pixel => {
    const { left, top, width, height } = frame.current!.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  };

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    drag(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)));
  });
  useEffect(() => {
    const element = frame.current!;
    const observer = new ResizeObserver(() =>
      setSize({ x: element.clientWidth, y: element.clientHeight }),
    );
    observer.observe(element);
    // React's own listener is passive, and could not keep the page from zooming too.
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      observer.disconnect();
      element.removeEventListener('wheel', onWheel);
    };
  }, [frame]);

  const onPointerMove = (event: PointerEvent): void => {
    const { pointerId, currentTarget } = event;
    const [from, to] = [fingers.current.get(pointerId), pixelOf(event)];
    if (!from || event.buttons === 0) return;
    if (!currentTarget.hasPointerCapture(pointerId) && distance(from, to) < SLOP) return;
    // Once it is captured, letting go clicks on nothing.
    currentTarget.setPointerCapture(pointerId);
    const other = [...fingers.current].find(([id]) => id !== pointerId)?.[1];
    fingers.current.set(pointerId, to);
    if (other)
      drag(
        midway(from, other),
        midway(to, other),
        distance(to, other) / Math.max(1, distance(from, other)),
      );
    else drag(from, to, 1);
  };
  const lift = ({ pointerId }: PointerEvent): void => void fingers.current.delete(pointerId);

  const [width, height] = [size.x / shot.scale, size.y / shot.scale];
  return {
    viewBox: `${shot.x - width / 2} ${shot.y - height / 2} ${width} ${height}`,
    gestures: {
      onPointerDown: (event) => void fingers.current.set(event.pointerId, pixelOf(event)),
      onPointerMove,
      onPointerUp: lift,
      onPointerCancel: lift,
    },
    pan: (right, down) => choose({ ...shot, x: shot.x + right * TILE, y: shot.y + down * TILE }),
    zoom: (factor) => drag({ x: 0, y: 0 }, { x: 0, y: 0 }, factor),
    fit: () => choose(undefined),
    reveal(square) {
      const [x, y] = [(square.x + 0.5) * TILE, (square.y + 0.5) * TILE];
      const isSeen =
        Math.abs(x - shot.x) < (width - TILE) / 2 && Math.abs(y - shot.y) < (height - TILE) / 2;
      if (chosen && !isSeen) choose({ ...shot, x, y });
    },
  };
}

/** With a square to spare all round, for the next tile. */
function shotOf(squares: readonly Square[], size: Pixel): Shot {
  const span = (axis: 'x' | 'y'): { middle: number; extent: number } => {
    const all = squares.map((square) => square[axis]);
    const [from, to] = [Math.min(...all) - 1.1, Math.max(...all) + 2.1];
    return { middle: ((from + to) / 2) * TILE, extent: (to - from) * TILE };
  };
  const [across, down] = [span('x'), span('y')];
  const fitting = Math.min(SCALE.fitted, size.x / across.extent, (size.y - LENS) / down.extent);
  const scale = Math.max(SCALE.least, fitting);
  return { x: across.middle, y: down.middle - LENS / 2 / scale, scale };
}

function distance(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function midway(a: Pixel, b: Pixel): Pixel {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
