/** What one visit to an app took, in milliseconds. */
export interface Visit {
  /** From the start until the home screen shows the game to continue and the daily's streak. */
  readonly home: number;
  /** The median, from Enter until the reply is shown. */
  readonly move: number;
  /** From choosing it until its first page is shown. */
  readonly history: number;
}

/** An app with its own storage, which has had a backup imported or is empty. */
export interface App {
  visit(): Promise<Visit>;
  close(): Promise<void>;
}

/** None of them is the secret, so each visit makes as many moves. */
export const GUESSES: readonly string[] = ['AAAA', 'BBBB', 'CCCC', 'DDDD', 'EEEE', 'FFFF', 'AAAB'];
export const SECRET = 'FEED';
