import { expect } from 'vitest';
import { openServer } from '../support/online.ts';

/** Begins a game that has nothing to do with the test. @returns what shows that it still goes on */
export async function bystanderOf(server) {
  const room = await server.open();
  await (await room.join(0)).plays('secret ABCD');
  const breaker = await room.join(1);
  return async () => {
    const { rows } = breaker.state.view;
    await breaker.plays('guess AAAA');
    expect(breaker.state.view.rows).toHaveLength(rows.length + 1);
  };
}

export async function openBusyServer(...flags: string[]) {
  const server = await openServer(...flags);
  return { ...server, playsOn: await bystanderOf(server) };
}
