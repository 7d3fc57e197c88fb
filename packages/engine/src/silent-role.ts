import type { Agent, Role } from './role.ts';

/** For the `create` of a role whose moves all come through `Match.play`. */
export function silentAgent(): Agent {
  return { move: () => new Promise(() => {}) };
}

/** It need be neither told nor asked, which would be much of a move's cost on a server. */
export function isSilent(role: Role): boolean {
  return role.create === silentAgent;
}
