import type { ReactElement, ReactNode } from 'react';
import { focusOnShow } from '../parts/focus.ts';
import { addressOf, go } from '../shell/route.ts';
import { addSave } from '../storage/saves.ts';
import type { Sitting } from './sitting.ts';

/** What can be done once a game is over. */
export function Afterwards({
  sitting,
  children,
}: {
  readonly sitting: Sitting;
  readonly children?: ReactNode;
}): ReactElement {
  const playAgain = (): void => {
    const { record, alternate, level } = sitting.get().save;
    // Only a running score needs the same sitting; otherwise this game is kept, to look back at.
    if (alternate) sitting.submit('yes');
    else go(addressOf('game', addSave({ record: { ...record, moves: [] }, level })));
  };
  return (
    <div className="actions">
      <button type="button" className="primary" ref={focusOnShow} onClick={playAgain}>
        Play again
      </button>
      {children}
      <button type="button" onClick={() => sitting.submit('no')}>
        Leave
      </button>
    </div>
  );
}
