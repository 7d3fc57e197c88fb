import type { CarcassonneView, Region, Square } from '@paddock/carcassonne';
import { BoardAnalysis, Cursor, type CarcassonneScene } from '@paddock/carcassonne-ui';
import { Store, type PlayStore } from '@paddock/client';
import { stepOf, type Press } from '../keys.ts';
import { sendOnOwnTurn } from '../screen.ts';
import { cycle } from '../viewport.ts';
import { ARROWS, INTENTS, LOOKS } from './keys.ts';
import { panned, type Window } from './window.ts';

/** A square that is being looked into, and which of its regions. */
export interface Inspection {
  readonly square: Square;
  readonly nth: number;
}

interface State {
  readonly cursor: Cursor;
  /** What the window shows, when it does not follow the cursor. */
  readonly gaze: Square | undefined;
  readonly inspection: Inspection | undefined;
}

/** The cursor and the window on the board, as the keys move them. Each scene has its own. */
export class Controls extends Store<State> {
  readonly view: CarcassonneView;
  readonly analysis: BoardAnalysis;

  constructor(
    private readonly play: PlayStore,
    private readonly scene: CarcassonneScene,
  ) {
    const { game, view, participants } = scene;
    super({
      cursor: Cursor.open(game.terms.tileSet, view),
      gaze: participants.isPerson(view.seat) ? undefined : view.tiles.at(-1),
      inspection: undefined,
    });
    this.view = view;
    this.analysis = new BoardAnalysis(game, view);
  }

  /** The square that the window keeps near its middle. */
  get focus(): Square {
    const { cursor, gaze, inspection } = this.get();
    return inspection?.square ?? gaze ?? cursor.square;
  }

  get inspected(): Region | undefined {
    const { inspection } = this.get();
    return inspection && this.analysis.regionsAt(inspection.square)[inspection.nth];
  }

  /** False for a key that is left to be typed. */
  take(press: Press, window: Window): boolean {
    const { inspection } = this.get();
    if (inspection) return this.inspect(press, inspection);
    const look = LOOKS[press];
    if (look) this.update({ gaze: panned(window, look) });
    else if (press === 'i')
      this.update({ inspection: { square: this.view.tiles.at(-1)!, nth: 0 } });
    else return this.view.phase !== 'over' && this.choose(press);
    return true;
  }

  private choose(press: Press): boolean {
    const { play, scene } = this;
    const { cursor } = this.get();
    const steered = steer(cursor, press);
    const intent = INTENTS[press];
    if (intent) sendOnOwnTurn(play, intent);
    else if (!steered && press !== 'enter') return false;
    else if (!play.isReady || play.get().scene?.view !== this.view) return true;
    else if (steered) {
      play.settle();
      play.update({ notices: [] });
      this.update({ cursor: steered, gaze: undefined });
    } else play.confirm({ type: 'move', move: scene.game.format(cursor.move) });
    return true;
  }

  private inspect(press: Press, { square, nth }: Inspection): boolean {
    const way = ARROWS[press] ?? LOOKS[press];
    const step = press === ' ' ? 1 : stepOf(press, 'shift-tab', 'tab');
    if (way) {
      const next = { x: square.x + way.x, y: square.y + way.y };
      const isNear = this.view.tiles.some(({ x, y }) => Math.hypot(x - next.x, y - next.y) < 2);
      if (isNear) this.update({ inspection: { square: next, nth: 0 } });
    } else if (step) {
      const regions = Math.max(1, this.analysis.regionsAt(square).length);
      this.update({ inspection: { square, nth: cycle(nth + step, regions) } });
    } else if (['escape', 'enter', 'i'].includes(press)) this.update({ inspection: undefined });
    return true;
  }
}

function steer(cursor: Cursor, press: Press): Cursor | undefined {
  const [way, step] = [ARROWS[press], stepOf(press, 'shift-tab', 'tab')];
  if (way) return cursor.head(way);
  if (step) return cursor.step(step);
  return press === 'r' || press === ' ' ? cursor.rotate() : undefined;
}
