import { BoardAnalysis, type CarcassonneScene } from '@paddock/carcassonne-presenter';
import type { Region, Square } from '@paddock/carcassonne-rules';
import { Store } from '@paddock/client';
import { cycle, stepOf, type Press } from '@paddock/terminal-kit';
import { ARROWS, LOOKS } from './keys.ts';
import { panned, type Window } from './window.ts';

/** A square that is being looked into, and which of its regions. */
interface Inspection {
  readonly square: Square;
  readonly nth: number;
}

interface State {
  /** What the window shows, when it does not follow play. */
  readonly gaze: Square | undefined;
  readonly inspection: Inspection | undefined;
}

/** The keys for looking around one position, in a game or in its record. */
export class Viewer extends Store<State> {
  readonly analysis: BoardAnalysis;

  constructor(private readonly scene: Pick<CarcassonneScene, 'game' | 'view'>) {
    super({ gaze: undefined, inspection: undefined });
    this.analysis = new BoardAnalysis(scene.game, scene.view);
  }

  get inspected(): Region | undefined {
    const { inspection } = this.get();
    return inspection && this.analysis.regionsAt(inspection.square)[inspection.nth];
  }

  /** The squares for the window to show: those of play, unless the person has looked away. */
  inSight(ofPlay: readonly Square[]): readonly Square[] {
    const { gaze, inspection } = this.get();
    const chosen = inspection?.square ?? gaze;
    return chosen ? [chosen] : ofPlay;
  }

  /** False for a key that is not its own. */
  take(press: Press, window: Window): boolean {
    const { inspection } = this.get();
    const look = LOOKS[press];
    if (inspection) this.inspect(press, inspection);
    else if (look) this.update({ gaze: panned(window, look) });
    else if (press === 'i')
      this.update({ inspection: { square: this.scene.view.tiles.at(-1)!, nth: 0 } });
    else return false;
    return true;
  }

  private inspect(press: Press, { square, nth }: Inspection): void {
    const way = ARROWS[press] ?? LOOKS[press];
    const step = press === ' ' ? 1 : stepOf(press, 'shift-tab', 'tab');
    if (way) {
      const next = { x: square.x + way.x, y: square.y + way.y };
      const isNear = this.scene.view.tiles.some(
        ({ x, y }) => Math.hypot(x - next.x, y - next.y) < 2,
      );
      if (isNear) this.update({ inspection: { square: next, nth: 0 } });
    } else if (step) {
      const regions = Math.max(1, this.analysis.regionsAt(square).length);
      this.update({ inspection: { square, nth: cycle(nth + step, regions) } });
    } else if (['escape', 'enter', 'i'].includes(press)) this.update({ inspection: undefined });
  }
}
