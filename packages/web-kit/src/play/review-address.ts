import type { Scene } from '@paddock/client';
import { addressOf, useRoute } from '../route.ts';

/** A server's game is reviewed from this browser's copy, so the address holds the way back to its room. */
export function reviewAddress({ saveId, isOnline }: Scene): string {
  return addressOf('review', saveId, {
    room: isOnline ? location.hash.replace('#/join/', '') : '',
  });
}

/** From a review, the address of its game. */
export function useWayBack(saveId: string): string {
  const room = useRoute().query.get('room');
  return room ? `#/join/${room}` : addressOf('game', saveId);
}
