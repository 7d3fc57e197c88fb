import type { Plugin } from '@paddock/engine';
import { knuth } from './strategies/knuth.ts';

export const codeSolver: Plugin = { name: 'code-solver', apiVersion: 1, roles: [knuth] };
