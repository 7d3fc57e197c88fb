import type { CodeView } from '@paddock/code-rules';

/** Nothing has checked the reply that ended the game. */
export function endedOnMakersWord({ kept, ending }: CodeView): boolean {
  return kept && (ending === 'broken' || ending === 'out-of-guesses');
}
