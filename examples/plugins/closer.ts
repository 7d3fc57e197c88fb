import type { Plugin, Role } from 'paddock';
import type { CarcassonneGame, CarcassonneMove, CarcassonneView } from 'paddock/carcassonne';

function placeTile(game: CarcassonneGame, view: CarcassonneView): CarcassonneMove {
  const graph = game.graph(view);
  const tiles = graph.potentialLocationsForTile(view.drawn!);
  const closing = tiles.find((tile) => graph.insertTile(tile).completeRegions().length > 0);
  const { x, y, rotation } = closing ?? tiles[0]!;
  return { kind: 'place', x, y, rotation };
}

function placeFollower({ claims }: CarcassonneView): CarcassonneMove {
  const [best] = claims.toSorted((a, b) => b.worth - a.worth);
  return { kind: 'follower', spot: best?.spots[0] ?? null };
}

const closer: Role<CarcassonneGame> = {
  id: 'closer',
  description: 'Completes a region when it can, and takes the free one that is worth most',
  family: 'carcassonne',
  create: ({ game }) => ({
    move: (view: CarcassonneView): CarcassonneMove =>
      view.phase === 'tile' ? placeTile(game, view) : placeFollower(view),
  }),
};

export default { name: 'closer', apiVersion: 1, roles: [closer] } satisfies Plugin;
