import type { Agent, Role } from './role.ts';

/** For the `create` of a role whose moves all come through `Match.play`. */
export function silentAgent(): Agent {
  return { move: () => new Promise(() => {}) };
}

/**
 * A silent role is neither shown views nor asked for moves, which saves a server much of a move's
 * cost.
 */
export function isSilent(role: Role): boolean {
  return role.create === silentAgent;
}
