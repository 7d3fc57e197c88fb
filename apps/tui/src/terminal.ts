import type { Paddock } from '@paddock/engine';
import type { FrontEnd, Plan } from '@paddock/ui';

/** A front end on this process's terminal or pipes. It takes them over only once it is used. */
export interface Terminal extends FrontEnd {
  readonly name: string;
  /** Called when the person presses Ctrl-C. */
  onInterrupt: () => void;
  /** What the person wants to play; nothing if they would rather leave. */
  choose(paddock: Paddock, usual: Plan): Promise<Plan | undefined>;
  /** Gives the terminal back as it was found. */
  close(): Promise<void>;
}
