import type { CarcassonneMove } from '@paddock/carcassonne-rules';
import { Store, type Notice, type PlayStore } from '@paddock/client';
import { Cursor } from './cursor.ts';
import type { CarcassonneScene } from './scene.ts';

interface Choice {
  readonly cursor: Cursor;
  /** The move that the hint advised. It stays marked wherever the cursor goes. */
  readonly hint: Cursor | undefined;
}

/**
 * The state of a person choosing one move: the cursor, and any hint. Each view gets a new chooser.
 */
export class MoveChooser extends Store<Choice> {
  private advice: Notice | undefined;
  /** The cursor has been moved since the hint was asked for. */
  private hasChosenSince = false;

  constructor(
    private readonly play: PlayStore,
    private readonly scene: Pick<CarcassonneScene, 'game' | 'view'>,
  ) {
    super({ cursor: Cursor.open(scene.game.terms.tileSet, scene.view), hint: undefined });
  }

  /** Whether this view is on the screen, with a person to move. */
  get isOpen(): boolean {
    return this.play.isReady && this.isCurrent && this.scene.view.phase !== 'over';
  }

  /** Listens for hints. Returns a function that unsubscribes. */
  readonly watch = (): (() => void) =>
    this.play.subscribe(() => {
      const notice = this.play.get().notices.at(-1);
      if (!notice?.move || notice === this.advice || !this.isCurrent) return;
      this.advice = notice;
      const { cursor } = this.get();
      const hint = cursor.goTo(notice.move as CarcassonneMove);
      this.update({ hint, cursor: this.hasChosenSince ? cursor : hint });
      this.hasChosenSince = false;
    });

  steer(cursor: Cursor): void {
    if (!this.isOpen) return;
    const { isHinting } = this.play.get();
    this.hasChosenSince = isHinting;
    this.play.settle();
    if (!isHinting) this.play.update({ notices: [] });
    this.update({ cursor });
  }

  /** Asks for a hint, or goes to the one that has been given. */
  readonly hint = (): void => {
    const { hint } = this.get();
    if (!this.isOpen) return;
    if (hint) {
      this.steer(hint);
      this.play.update({ notices: [this.advice!] });
    } else {
      this.hasChosenSince = false;
      if (!this.play.get().isHinting) this.play.send({ type: 'hint' });
    }
  };

  readonly confirm = (): void => {
    const move = this.scene.game.format(this.get().cursor.move);
    if (this.isOpen) this.play.confirm({ type: 'move', move });
  };

  private get isCurrent(): boolean {
    return this.play.get().scene?.view === this.scene.view;
  }
}
