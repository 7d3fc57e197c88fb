import type { FrontEnd, Plan } from '@paddock/ui';
import type { Services } from './services.ts';

/** What a person may ask for at any moment. */
export interface Exits {
  /** Leaves the program. */
  readonly quit: () => void;
  /** Leaves the game for the home screen. */
  readonly adjourn: () => void;
}

/** A front end on this process's terminal or pipes. It takes them over only once it is used. */
export interface Terminal extends FrontEnd {
  readonly name: string;
  /** Tells of trouble that does not stop the game, such as a full disk. */
  readonly warn: (sentence: string) => void;
  /** Called before anything but `warn`. */
  open(services: Services, exits: Exits): void;
  /** What the person wants to play; nothing once `leaving` is aborted. */
  choose(leaving: AbortSignal): Promise<Plan | undefined>;
  /** Gives the terminal back as it was found. */
  close(): Promise<void>;
}
