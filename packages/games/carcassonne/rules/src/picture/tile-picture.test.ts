import { expect, test } from 'vitest';
import { BASE_TILES } from '../tiles/base-tiles.ts';
import { DIRECTIONS } from '../tiles/geometry.ts';
import { TileSet } from '../tiles/tile-set.ts';
import { drawFace, mark } from './tile-picture.ts';

const tileSet = new TileSet(BASE_TILES);
const drawn = (index, rotation) =>
  drawFace(tileSet.face(index, rotation)).map((row) => row.map(({ glyph }) => glyph).join(''));

test('a castle that joins two edges looks unlike two castles', () => {
  expect(drawn('11', 0)).toEqual(['·██*███', '═══╗·██', '···║··▀']);
  expect(drawn('14', 0)).toEqual(['··███·▄', '······█', '······▀']);
});

test.each(BASE_TILES)('tile $index shows its edges, and has room for each follower', (shape) => {
  for (const rotation of DIRECTIONS) {
    const face = tileSet.face(shape.index, rotation);
    const bare = drawFace(face);
    const edges = [bare[0][3], bare[1][6], bare[2][3], bare[1][0]].map(({ ground }) =>
      ground[0].toUpperCase(),
    );
    expect(edges.join('')).toBe(shape.edges.repeat(2).slice(4 - rotation / 90, 8 - rotation / 90));

    const marked = drawFace(face);
    for (const { name } of face) mark(marked, face, name, { glyph: '@' });
    const under = bare.flat().filter((_, place) => marked.flat()[place].glyph === '@');
    expect(under.map(({ ground }) => String(ground)).toSorted()).toEqual(
      face.map(({ feature }) => feature).toSorted(),
    );
    expect(marked.flat().some(({ glyph }) => glyph === '*')).toBe(shape.pennant);
  }
});
