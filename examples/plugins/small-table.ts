import type { Plugin } from 'paddock';
import { expansion } from 'paddock/carcassonne';

const smallTable = expansion({
  id: 'small-table',
  description: 'No tile may lie more than three rows above or below the first',
  placement: {
    objection: ({ y }) => (Math.abs(y) > 3 ? 'That square is off the table.' : undefined),
  },
});

export default { name: 'small-table', apiVersion: 1, expansions: [smallTable] } satisfies Plugin;
