import type { Plugin } from '@paddock/engine';
import { greedy } from './greedy.ts';
import { mcts } from './mcts.ts';

export const carcassonneAi: Plugin = {
  name: 'carcassonne-ai',
  apiVersion: 1,
  roles: [greedy, mcts],
};
