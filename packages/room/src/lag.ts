import type { Clock } from '@paddock/engine';
import type { SeatConnection } from './protocol.ts';

/** A connection as a network would have it: every message is late, and has been through JSON. */
export function withLag(connection: SeatConnection, clock: Clock, ms: number): SeatConnection {
  const carry = <T>(deliver: (message: T) => void): ((message: T) => void) => {
    const inFlight: string[] = [];
    return (message) => {
      inFlight.push(JSON.stringify(message));
      clock.alarm(ms, () => deliver(JSON.parse(inFlight.shift()!) as T));
    };
  };
  return {
    send: carry((intent) => connection.send(intent)),
    listen: (listener) => connection.listen(carry(listener)),
  };
}
