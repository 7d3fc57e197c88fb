import type { Seat } from './game.ts';
import type { Plugin } from './plugin.ts';
import type { Agent } from './role.ts';
import type { GameChoice } from './setup.ts';

export interface Clock {
  /** Calls `ring` after `ms`, unless the function that it returns is called first. */
  alarm(ms: number, ring: () => void): () => void;
}

/** Plain data from which another thread rebuilds a seated role. */
export interface AgentJob extends GameChoice {
  readonly role: string;
  readonly seat: Seat;
  /** Of this seat's stream alone. */
  readonly seed: string;
  readonly thinkMs?: number | undefined;
}

/** Runs roles on other threads. A race of promises cannot stop a busy loop; ending a thread can. */
export interface Workers {
  start(job: AgentJob): Agent;
}

/** What an app brings: its plugins, and its services where it has them. */
export interface Host {
  readonly plugins: readonly Plugin[];
  readonly clock?: Clock;
  /** Without these, every role runs on the caller's thread. */
  readonly workers?: Workers;
}

export const systemClock: Clock = {
  alarm(ms, ring) {
    const timer = setTimeout(ring, ms);
    return () => clearTimeout(timer);
  },
};
