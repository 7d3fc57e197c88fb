import { DEFAULT_GAME } from '@paddock/client';
import { useStored } from '@paddock/client/hooks';
import { describeSeat, SeatRepository } from '@paddock/online/seats';
import { formatLink } from '@paddock/online/links';
import type { ReactElement } from 'react';
import { titleOf } from '../parts/title-of.ts';
import { Lead } from '../screens/lead.tsx';
import { addressOf } from '../shell/route.ts';

const MOST_SHOWN = 6;

/** The home screen's way to a new room, and back to those with a game in play. */
export default function FriendLeads(): ReactElement {
  const seats =
    useStored(({ storage, clock }) => new SeatRepository(storage, clock).list()).value ?? [];
  return (
    <>
      <Lead href={addressOf('friend', DEFAULT_GAME)} name="Play with a friend">
        Send one link, with no account
      </Lead>
      {seats
        .filter(({ isOver }) => !isOver)
        .slice(0, MOST_SHOWN)
        .map((seat) => (
          <Lead key={seat.key} href={formatLink({ ...seat, server: '' })} name="Rejoin">
            {describeSeat({ ...seat, game: titleOf(seat.game) })}
          </Lead>
        ))}
    </>
  );
}
