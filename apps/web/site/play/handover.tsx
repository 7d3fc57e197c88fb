import type { Seat } from '@paddock/engine';
import type { Scene } from '@paddock/ui';
import { useState, type ReactNode } from 'react';
import { focusOnShow } from '../parts/focus.ts';

interface Holder {
  readonly seat: Seat;
  readonly hasSecrets: boolean;
}

/** Covers the game while the device passes between people who have something to hide. */
export function Handover({
  scene,
  children,
}: {
  readonly scene: Scene;
  readonly children: ReactNode;
}): ReactNode {
  const [holder, setHolder] = useState<Holder>();
  const wanted = nextHolder(scene);
  if (!wanted || wanted.seat === holder?.seat) return children;
  if (!wanted.hasSecrets && !holder?.hasSecrets) return children;
  const name = scene.cast.name(wanted.seat);
  return (
    <section className="interlude">
      <h2>Pass the device to {name}</h2>
      <p>{wanted.hasSecrets ? 'Everyone else, look away.' : 'The secret is hidden.'}</p>
      <button type="button" className="primary" ref={focusOnShow} onClick={() => setHolder(wanted)}>
        I am {name}
      </button>
    </section>
  );
}

function nextHolder({ match, cast, dialogue }: Scene): Holder | undefined {
  const next = match.next();
  if (cast.people.length < 2 || next.kind !== 'seat' || !cast.isPerson(next.seat)) return undefined;
  const { seat } = next;
  const seesMore = JSON.stringify(match.view(seat)) !== JSON.stringify(match.view(null));
  return { seat, hasSecrets: seesMore || dialogue.prompt(seat).hidden === true };
}
