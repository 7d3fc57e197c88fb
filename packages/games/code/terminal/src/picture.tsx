import { rowsOf, type CodeScene } from '@paddock/code-presenter';
import { boardsOf } from '@paddock/code-rules';
import type { Size } from '@paddock/terminal-kit';
import type { ReactElement } from 'react';
import { Board } from './board.tsx';
import { chooseLayout } from './layout.ts';

/** The board at one moment of a saved game. */
export function CodePicture({
  scene,
  area,
}: {
  readonly scene: CodeScene;
  readonly area: Size;
}): ReactElement {
  const { game, view } = scene;
  const rows = rowsOf(scene);
  return (
    <Board
      alphabet={game.space}
      secrets={boardsOf(view).map(({ secret }) => secret)}
      rows={rows}
      open={undefined}
      focus={rows.length - 1}
      hasPointer={false}
      layout={chooseLayout(game, area.columns - 4)}
      maxHeight={area.rows}
    />
  );
}
