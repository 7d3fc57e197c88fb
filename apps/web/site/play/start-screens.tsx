import { useServices } from '@paddock/client/hooks';
import { Starting, type Route } from '@paddock/web-kit';
import type { ReactElement } from 'react';

/** Starts the usual game on its usual terms. */
export function PlayScreen(): ReactElement {
  const game = useServices().families.usualGame.id;
  return <Starting title="New game" find={(lobby) => lobby.newGame({ game })} />;
}

/** Starts today's puzzle, or goes back to it. */
export function DailyScreen({ subject }: Route): ReactElement {
  const { usualGame } = useServices().families;
  return (
    <Starting
      title="Daily puzzle"
      find={(lobby) => lobby.daily({ game: subject || usualGame.id })}
    />
  );
}
