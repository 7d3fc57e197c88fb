import type { PlayStore } from '@paddock/client';
import { useStore } from '@paddock/client/hooks';
import type { ReactElement, ReactNode } from 'react';
import { focusOnShow } from '../parts/focus.ts';

interface Props {
  readonly play: PlayStore;
  readonly children?: ReactNode;
}

/** What can be done once a game is over. It appears under the finger that has just ended it. */
export function Afterwards({ play, children }: Props): ReactElement {
  const { isSettling } = useStore(play);
  return (
    <div className={isSettling ? 'actions settling' : 'actions'}>
      <button
        type="button"
        className="primary"
        ref={focusOnShow}
        onClick={() => play.confirm({ type: 'again' })}
      >
        Play again
      </button>
      {children}
      <button type="button" onClick={play.quit}>
        Leave
      </button>
    </div>
  );
}
