// A tournament gives all its entrants one budget, so each level of `mcts` becomes a role here.
import type { Level, Plugin, Role } from 'paddock';
import { carcassonneAi } from 'paddock/carcassonne';

const LEVELS: readonly Level[] = ['easy', 'normal', 'hard'];
const mcts = carcassonneAi.roles!.find(({ id }) => id === 'mcts')!;

const plugin: Plugin = {
  name: 'levels',
  apiVersion: 1,
  roles: LEVELS.map((level): Role => ({
    ...mcts,
    id: level,
    create: (seating) => mcts.create({ ...seating, level }),
  })),
};

export default plugin;
