import type { Plugin } from 'paddock';
import { expansion } from 'paddock/carcassonne';

const highways = expansion({
  id: 'highways',
  description: 'Roads pay double',
  worth: ({ feature }, points) => (feature === 'road' ? 2 * points : points),
});

const hamlets = expansion({
  id: 'hamlets',
  description: 'A completed castle of two tiles pays 2',
  worth: ({ feature, complete, size }, points) =>
    feature === 'castle' && complete && size === 2 ? 2 : points,
});

export default {
  name: 'house-rules',
  apiVersion: 1,
  expansions: [highways, hamlets],
} satisfies Plugin;
