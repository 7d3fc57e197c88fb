import type { PlayStore } from '@paddock/client';
import { useStore } from '@paddock/client/hooks';
import type { ReactElement } from 'react';
import { Aid } from '../parts/aid.tsx';

const LOOKS = { hint: ['bulb', 'Hint'], undo: ['undo', 'Undo'] } as const;

interface Props {
  readonly play: PlayStore;
  readonly type: keyof typeof LOOKS;
  readonly unavailable?: boolean;
  /** For a table that has more to do than send the intent. */
  readonly onClick?: () => void;
}

/** The button for a hint or an undo, if the room offers that. */
export function IntentAid({ play, type, unavailable, onClick }: Props): ReactElement | null {
  const [icon, label] = LOOKS[type];
  if (!useStore(play).scene?.offered.includes(type)) return null;
  return (
    <Aid
      icon={icon}
      unavailable={unavailable ?? !play.can(type)}
      onClick={onClick ?? (() => play.send({ type }))}
    >
      {label}
    </Aid>
  );
}
