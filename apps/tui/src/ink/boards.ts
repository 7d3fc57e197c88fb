import type { Scene } from '@paddock/client';
import type { ComponentType } from 'react';
import { CarcassonneReplay } from './carcassonne/carcassonne-replay.tsx';
import { CarcassonneReview } from './carcassonne/carcassonne-review.tsx';
import { CarcassonneScreen } from './carcassonne/carcassonne-screen.tsx';
import { CodeScreen } from './code/code-screen.tsx';
import { CodePicture } from './code/picture.tsx';
import { ReviewScreen } from './code/review-screen.tsx';
import { replayOf } from './picture-replay.tsx';
import type { ReplayProps, ReviewProps, ScreenProps } from './screen.ts';
import { TextPicture, TextScreen } from './text-screen.tsx';

interface Board {
  /** A game that is being played. */
  readonly Screen: ComponentType<ScreenProps>;
  /** One moment of a saved game. */
  readonly Replay: ComponentType<ReplayProps>;
  /** A finished game opens on its result, and not at its start. */
  readonly opensAtEnd?: boolean;
  /** The coach's review of a finished one. */
  readonly Review?: ComponentType<ReviewProps>;
}

/** Each family's components take its own kind of scene, which `scene.board` vouches for. */
const BOARDS = {
  code: { Screen: CodeScreen, Replay: replayOf(CodePicture), Review: ReviewScreen },
  carcassonne: {
    Screen: CarcassonneScreen,
    Replay: CarcassonneReplay,
    opensAtEnd: true,
    Review: CarcassonneReview,
  },
  text: { Screen: TextScreen, Replay: replayOf(TextPicture) },
} as unknown as Readonly<Record<string, Board>>;

export function boardOf({ board }: Scene): Board {
  return BOARDS[board]!;
}
