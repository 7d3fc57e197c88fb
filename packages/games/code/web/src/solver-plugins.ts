import { codeSolver } from '@paddock/code-solver';
import type { Plugin } from '@paddock/engine';

export const plugins: readonly Plugin[] = [codeSolver];
