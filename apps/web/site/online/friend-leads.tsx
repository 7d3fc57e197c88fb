import { describeSeat } from '@paddock/client';
import { useStored } from '@paddock/client/hooks';
import { addressOf, titleOf } from '@paddock/web-kit';
import type { ReactElement } from 'react';
import { Lead } from '../screens/lead.tsx';
import { linkTo } from './seat-link.ts';

const MOST_SHOWN = 6;

/** The home screen's way to a new room, and back to those with a game in play. */
export default function FriendLeads(): ReactElement {
  const inPlay = useStored(({ seats }) => seats.listInPlay()).value ?? [];
  return (
    <>
      <Lead href={addressOf('friend')} name="Play with a friend">
        Send one link, with no account
      </Lead>
      {inPlay.slice(0, MOST_SHOWN).map((seat) => (
        <Lead key={seat.key} href={linkTo(seat)} name="Rejoin">
          {describeSeat({ ...seat, game: titleOf(seat.game) })}
        </Lead>
      ))}
    </>
  );
}
