import { createTestApp, type TestApp } from '@paddock/client/testing';
import { codeGames } from '@paddock/code-rules';
import { codeSolver } from '@paddock/code-solver';
import { codeFamily } from './index.ts';

export function createCodeApp(): TestApp {
  return createTestApp({
    plugins: [codeGames, codeSolver],
    families: [{ ...codeFamily, load: () => import('./narrated-family.ts') }],
  });
}
