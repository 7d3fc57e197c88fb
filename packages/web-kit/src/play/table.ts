import type { PlayStore, Presenter, Scene } from '@paddock/client';
import type { Save } from '@paddock/storage';

/** What the table of any family of games is given. */
export interface TableProps<S = Scene, P = Presenter> {
  readonly play: PlayStore;
  readonly scene: S;
  readonly presenter: P;
}

/** What a family's review is given: a finished game, and its last scene. */
export interface ReviewProps<S = Scene> {
  readonly scene: S;
  readonly save: Save;
}
