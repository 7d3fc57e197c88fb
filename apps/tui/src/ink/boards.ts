import type { Scene } from '@paddock/client';
import type { ComponentType } from 'react';
import type { Size } from './app-context.ts';
import { CarcassonneScreen } from './carcassonne/carcassonne-screen.tsx';
import { Position } from './carcassonne/position.tsx';
import { CodeScreen } from './code/code-screen.tsx';
import { CodePicture } from './code/picture.tsx';
import { ReviewScreen } from './code/review-screen.tsx';
import type { ScreenProps } from './screen.ts';
import { TextPicture, TextScreen } from './text-screen.tsx';

interface Board {
  /** A game that is being played. */
  readonly Screen: ComponentType<ScreenProps>;
  /** One moment of a saved game. */
  readonly Picture: ComponentType<{ readonly scene: Scene; readonly area: Size }>;
  /** The coach's review of a finished one. */
  readonly Review?: ComponentType<{ readonly scene: Scene; readonly onBack: () => void }>;
}

/** Each family's components take its own kind of scene, which `scene.board` vouches for. */
const BOARDS = {
  code: { Screen: CodeScreen, Picture: CodePicture, Review: ReviewScreen },
  carcassonne: { Screen: CarcassonneScreen, Picture: Position },
  text: { Screen: TextScreen, Picture: TextPicture },
} as unknown as Readonly<Record<string, Board>>;

export function boardOf({ board }: Scene): Board {
  return BOARDS[board]!;
}
