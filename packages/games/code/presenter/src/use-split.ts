import { useServices, useTask } from '@paddock/client/hooks';
import type { Clue, Code } from '@paddock/code-rules';
import { codeAnalyser } from './analyser.ts';
import type { Split } from './reasoning.ts';
import type { CodeScene } from './scene.ts';

/**
 * The codes that `clues` leave, and how `guess` splits them; `null` if they are too many. It is
 * nothing until they are counted, or while there are no clues to count for.
 */
export function useSplit(
  { choice }: CodeScene,
  clues: readonly Clue[] | undefined,
  guess?: Code,
): Split | null | undefined {
  const analyse = codeAnalyser(useServices().analysis);
  const key = clues && JSON.stringify([choice, clues, guess]);
  return useTask(key, (asking) => analyse(asking, 'split', choice, clues!, guess)).value;
}
