import type { Game } from '../game.ts';

/** Follows a check from outside, so that it can be stopped if a plugin's code never returns. */
export interface Monitor {
  /** Called before each piece of work, with words that can begin a sentence. */
  running(activity: string): void;
  /** Called with each fault at once, as the check may never end. */
  found(fault: string): void;
}

/** The game, which says the name of each method before it runs it. */
export function announcing(game: Game, announce: (method: string) => void): Game {
  // The target is not the game, as a proxy may not replace the members of a frozen object.
  return new Proxy({} as Game, {
    get(_, key) {
      const member: unknown = Reflect.get(game, key);
      if (typeof member !== 'function') return member;
      return (...terms: unknown[]): unknown => {
        announce(String(key));
        return Reflect.apply(member, game, terms);
      };
    },
  });
}
