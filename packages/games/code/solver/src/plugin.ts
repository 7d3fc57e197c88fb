import type { Plugin } from '@paddock/engine';
import { roleFor } from './roles.ts';
import { STRATEGIES } from './strategies.ts';

export const codeSolver: Plugin = {
  name: 'code-solver',
  apiVersion: 1,
  roles: STRATEGIES.map(roleFor),
};
