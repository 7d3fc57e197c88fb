import type { Plugin } from 'paddock';
import { strategyRole } from 'paddock/solver';

const cubes = strategyRole({
  id: 'cubes',
  description: 'Keeps the sum of the cubes of the parts low',
  cost: (partSizes) => partSizes.reduce((sum, size) => sum + size ** 3, 0),
});

export default { name: 'cubes', apiVersion: 1, roles: [cubes] } satisfies Plugin;
