import type { CodeView } from '@paddock/code-rules';

/** Whether the game ended on a reply that nothing could check, as the maker kept the secret. */
export function endedOnMakersWord({ kept, ending }: CodeView): boolean {
  return kept && (ending === 'broken' || ending === 'out-of-guesses');
}
