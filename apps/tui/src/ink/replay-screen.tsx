import type { Scene } from '@paddock/client';
import { useOwnStore, useTask } from '@paddock/client/hooks';
import { oneLine } from '@paddock/engine';
import type { Save } from '@paddock/storage';
import { Text } from 'ink';
import { createElement, type ReactElement } from 'react';
import { useApp } from './app-context.ts';
import { boardOf } from './boards.ts';
import { Frame, useFrameSize, type KeyHint } from './frame.tsx';
import { useKeys, type Press } from './keys.ts';
import { Notices, wrapNotices } from './notices.tsx';
import { clamp } from './viewport.ts';

interface Props {
  readonly save: Save;
  readonly onBack: () => void;
}

const STEPS: Readonly<Record<Press, number>> = {
  left: -1,
  right: 1,
  ' ': 1,
  up: -10,
  down: 10,
  home: -Infinity,
  end: Infinity,
};
const KEYS: readonly KeyHint[] = [
  ['←→', 'step'],
  ['↑↓', 'ten'],
  ['Home End', 'ends'],
];

/** A saved game, move by move. */
export function ReplayScreen({ save, onBack }: Props): ReactElement {
  const { scenes } = useApp();
  const area = useFrameSize();
  const total = save.moves.length;
  const [{ made, isReviewing }, store] = useOwnStore({ made: 0, isReviewing: false });
  // The last position stays up while the next is worked out.
  const { latest: scene, problem } = useTask(String(made), () => scenes.ofSave(save, made));
  const Review =
    scene?.revision === total && save.sitting.status === 'finished'
      ? boardOf(scene).Review
      : undefined;
  useKeys((press) => {
    if (store.get().isReviewing) return;
    const step = STEPS[press];
    if (step) store.update({ made: clamp(store.get().made + step, total + 1) });
    else if (press === 'tab' && Review) store.update({ isReviewing: true });
    else if (press === 'escape' || press === 'q') onBack();
  });
  if (isReviewing && scene && Review)
    return createElement(Review, { scene, onBack: () => store.update({ isReviewing: false }) });

  return (
    <Frame
      title={`replay: ${save.game}`}
      aside={`move ${scene?.revision ?? 0} of ${total}`}
      keys={[...KEYS, ...(Review ? [['Tab', 'review'] as const] : []), ['Esc', 'back']]}
    >
      {problem !== undefined ? (
        <Notices
          lines={wrapNotices([{ tone: 'problem', text: problem }], area.columns, area.rows)}
        />
      ) : (
        scene && (
          <>
            {createElement(boardOf(scene).Picture, {
              scene,
              area: { ...area, rows: area.rows - 1 },
            })}
            <Text wrap="truncate">{`  ${oneLine(describeMove(scene, save.moves[scene.revision - 1]))}`}</Text>
          </>
        )
      )}
    </Frame>
  );
}

/** A game that is unfinished must not have its secret given away. */
function describeMove({ game }: Scene, text: string | undefined): string {
  if (text === undefined) return 'The start';
  const move = game.parse(text);
  return move.ok && game.isConcealed?.(move.value) ? 'A hidden move' : text;
}
