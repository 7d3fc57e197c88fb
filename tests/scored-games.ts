// Replays Carcassonne games that were scored elsewhere, and checks the score after every turn.
// Usage: npm run tool -- run check:scores FILE.jsonl…
// Each line is {record, afterTurn, final}, where afterTurn leaves out the final scoring.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createPaddock } from 'paddock';
import { carcassonne, carcassonneExpansions } from 'paddock/carcassonne';

const paddock = createPaddock({ plugins: [carcassonne, carcassonneExpansions] });

const games = process.argv.slice(2).flatMap((file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line, place) => ({ name: `${file}:${place + 1}`, ...JSON.parse(line) })),
);
assert.ok(games.length > 0, 'Name at least one file of games.');

for (const { name, record, afterTurn, final } of games) {
  const { over, steps } = await paddock.replay(record);
  const last = steps.at(-1)!;
  const turnEnds = steps.filter(({ move }) => /^(follower|recall) /.test(move));
  const expected = turnEnds.at(-1) === last ? [...afterTurn.slice(0, -1), final] : afterTurn;
  assert.deepEqual(
    { name, over, turns: turnEnds.map(({ scores }) => scores), final: last.scores },
    { name, over: true, turns: expected, final },
  );
}
console.log(`${games.length} games replay with their recorded scores.`);
