import { carcassonne } from '@paddock/carcassonne-rules';
import { Participants } from '@paddock/client';
import { createPaddock } from '@paddock/engine';
import { expect, test } from 'vitest';
import { slideToShow } from './framing.ts';
import { lastTiles, logOf } from './game-log.ts';

const paddock = createPaddock({ plugins: [carcassonne] });
const participants = new Participants([
  { number: 0, role: 'human' },
  { number: 1, role: 'computer' },
]);

/** A turn is `tile square rotation piece`, and its follower goes on that tile. */
async function after(...turns) {
  const moves = turns.flatMap((turn) => {
    const [tile, square, rotation, piece] = turn.split(' ');
    const follower = piece ? `${square} ${piece}` : 'none';
    return [`draw ${tile}`, `place ${square} ${rotation}`, `follower ${follower}`];
  });
  const { setup, view } = await paddock.replay({ game: 'carcassonne', moves });
  return { game: setup.game, view, participants };
}

test.each([
  [
    ['21 1,0 90 W', '20 -1,0 0 N'],
    'The computer extended your road, and took the castle beside it.',
  ],
  [['21 1,0 90', '21 2,0 90 W', '21 3,0 90'], "You extended the computer's road."],
  [
    ['21 1,0 90 W', '1 0,1 0 INNER', '21 -1,0 90'],
    "You extended your road and built beside the computer's abbey.",
  ],
  [['22 1,0 90 W', '21 0,1 90 W', '22 1,1 180'], "You joined your road to the computer's."],
])('%j is told as "%s"', async (turns, sentence) => {
  expect(logOf(await after(...turns)).at(-1).text).toBe(sentence);
});

test("only the others' last tiles are marked", async () => {
  const position = await after('21 1,0 90', '21 2,0 90', '21 3,0 90', '21 4,0 90', '21 5,0 90');
  expect(lastTiles(position)).toEqual([{ x: 4, y: 0, seat: 1 }]);
});

test.each(['carcassonne', 'carcassonne-score-first'])(
  'in %s, each award has a region of its own, whose sum comes to its points',
  async (game) => {
    const options = { farmers: true };
    const match = await paddock.createMatch({
      game,
      options,
      roles: ['random', 'random'],
      seed: 'log',
    });
    await match.run();
    const view = match.view(null);
    const position = { game: match.setup.game, view, participants };
    // What was worked out for another line of play must not be taken for this one.
    const other = view.events.findLastIndex(({ kind }) => kind === 'follower');
    logOf({
      ...position,
      view: { ...view, events: view.events.slice(0, other + 1).toSpliced(other, 1) },
    });
    const awards = logOf(position).filter(({ kind }) => kind === 'award');
    expect(awards.length).toBeGreaterThan(9);
    expect(new Set(awards.map(({ highlight }) => highlight.region)).size).toBe(awards.length);
    for (const { label, sum, highlight } of awards.filter((award) => award.label !== '+0')) {
      const { feature, worth } = highlight.region;
      const paying = highlight.castles.filter(({ complete }) => complete);
      expect(`+${sum.split('= ')[1]}`).toBe(label);
      expect(paying).toHaveLength(feature === 'field' ? worth / 3 : 0);
    }
  },
);

test.each([
  [[2], 0],
  [[7], 3],
  [[4, 7], 3],
  [[4, 20, -1, 6], 2],
])('a window on squares 0 to 4 that is to show %j starts at %i', (wanted, start) => {
  expect(slideToShow({ start: 0, length: 5 }, wanted)).toBe(start);
});
