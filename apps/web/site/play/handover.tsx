import { useStore } from '@paddock/client/hooks';
import type { Seat } from '@paddock/engine';
import { focusOnShow, type TableProps } from '@paddock/web-kit';
import { useState, type ReactNode } from 'react';

interface Props extends Omit<TableProps, 'presenter'> {
  readonly children: ReactNode;
}

/** Covers the game while the device passes between people who have something to hide. */
export function Handover({ play, scene, children }: Props): ReactNode {
  const { isSettling } = useStore(play);
  const [holder, setHolder] = useState<{ seat: Seat; isPrivate: boolean }>();
  const { participants, seat, isPrivate = false } = scene;
  if (participants.here.length < 2 || seat === null || seat === holder?.seat) return children;
  if (!isPrivate && !holder?.isPrivate) return children;
  const take = (): void => {
    if (!play.canConfirm) return;
    play.unsettle();
    setHolder({ seat, isPrivate });
  };
  const name = participants.name(seat);
  return (
    <section className={isSettling ? 'interlude settling' : 'interlude'}>
      <h2>Pass the device to {name}</h2>
      <p>{isPrivate ? 'Everyone else, look away.' : 'The secret is hidden.'}</p>
      {scene.standing && <p>{scene.standing}</p>}
      <button type="button" className="primary" ref={focusOnShow} onClick={take}>
        I am {name}
      </button>
    </section>
  );
}
