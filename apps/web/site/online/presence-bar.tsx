import { useStore } from '@paddock/client/hooks';
import { describeStatus, useTimeLeft, type RemoteGame } from '@paddock/online';
import { useEffect, useState, type ReactElement } from 'react';
import { InvitationDialog } from './invitation-dialog.tsx';
import { PlayersDialog } from './players-dialog.tsx';
import { Racers } from './racers.tsx';

const YOUR_TURN = '● ';

/** All of a room that is not its game: who is there, what they ask, the clock, and a race's marks. */
export function PresenceBar({ remote }: { readonly remote: RemoteGame }): ReactElement {
  const status = useStore(remote);
  const { company, turn, seat } = status.state;
  const { question } = remote;
  const { tone, text } = describeStatus(status);
  // The first links give way once everyone is here; those that are asked for stay.
  const [open, setOpen] = useState<'first links' | 'links' | 'players' | undefined>('first links');
  const close = (): void => setOpen(undefined);
  const isAwaiting = remote.awaitedLinks.length > 0;
  const isUnnamed = company.you !== null && !company.members[company.you]!.name;
  useTabMark(question !== undefined || (turn !== null && turn === seat));
  return (
    <section className="presence" aria-label="The room">
      <div className={`status ${question ? 'asking' : tone}`}>
        <output>{question ?? text}</output>
        {status.deadline !== null && status.isConnected && <TimeLeft deadline={status.deadline} />}
        {question ? (
          <>
            <button type="button" className="primary" onClick={() => remote.answer(true)}>
              Agree
            </button>
            <button type="button" onClick={() => remote.answer(false)}>
              Decline
            </button>
          </>
        ) : (
          <button type="button" onClick={() => setOpen(isAwaiting ? 'links' : 'players')}>
            {isAwaiting ? 'Invite' : isUnnamed ? 'Add your name' : 'Players'}
          </button>
        )}
      </div>
      {company.race && <Racers company={company} />}
      {(open === 'links' || (open === 'first links' && isAwaiting)) && (
        <InvitationDialog remote={remote} onClose={close} />
      )}
      {open === 'players' && (
        <PlayersDialog remote={remote} onLinks={() => setOpen('links')} onClose={close} />
      )}
    </section>
  );
}

function TimeLeft({ deadline }: { readonly deadline: number }): ReactElement {
  const { text, isUrgent } = useTimeLeft(deadline);
  return (
    <span role="timer" aria-label="Time left" className={isUrgent ? 'urgent' : undefined}>
      {text}
    </span>
  );
}

/** One who waits for a friend is often in another tab. */
function useTabMark(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    document.title = YOUR_TURN + document.title;
    return () => void (document.title = document.title.replace(YOUR_TURN, ''));
  }, [isWanted]);
}
