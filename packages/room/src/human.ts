import { COMPUTER, HUMAN, silentAgent, type Plugin, type Setup } from '@paddock/engine';

export { HUMAN };

/** How a request names a person at another device. In the room and its records they are `human`. */
export const REMOTE = 'remote';

/** A person's seat. It never answers: their moves come to the room, which plays them. */
export const humanPlugin: Plugin = {
  name: 'people',
  apiVersion: 1,
  roles: [
    {
      id: HUMAN,
      description: 'A person',
      interactive: true,
      create: silentAgent,
    },
  ],
};

/** One person against the computer. */
export function usualRoles({ game, rules }: Setup): string[] {
  const own = game.seats[rules.humanSeat ?? 0] === undefined ? 0 : (rules.humanSeat ?? 0);
  return game.seats.map((_, seat) => (seat === own ? HUMAN : COMPUTER));
}
