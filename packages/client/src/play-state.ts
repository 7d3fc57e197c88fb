import type { Clock } from '@paddock/engine';
import type { Notes } from '@paddock/storage';
import type { Notice, Preferences, Presenter, Prompt } from './presenter.ts';
import type { Scene } from './scene.ts';
import type { Scenes } from './scenes.ts';

export interface PlayOptions {
  /** This front end's sentence for each kind of `Notice.remedy`. */
  readonly remedies: Readonly<Record<string, string>>;
  /** For a front end that draws no board. It is told everything in words, and at once. */
  readonly transcript?: (...lines: string[]) => void;
  /** What overrules the settings. */
  readonly preferences?: Partial<Preferences>;
}

export interface PlayServices {
  readonly scenes: Scenes;
  readonly clock: Clock;
  readonly preferences: () => Preferences;
}

export interface PlayState {
  readonly scene?: Scene;
  readonly presenter?: Presenter;
  /** Present while a person here is to move, or the game is over. */
  readonly prompt?: Prompt | undefined;
  readonly notices: readonly Notice[];
  readonly notes: Notes;
  /** An intent has been sent, and the room has yet to answer. */
  readonly isWaiting: boolean;
  readonly isHinting: boolean;
  /** The question has only just come, so its default answer is not taken. */
  readonly isSettling: boolean;
  readonly farewell?: string;
  /** What has stopped the game. */
  readonly failure?: unknown;
}
