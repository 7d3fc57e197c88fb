// Checks `paddock replay` against Carcassonne games that were scored elsewhere.
// Usage: npm run tool -- run check:scores FILE.jsonl…
// Each line is {record, afterTurn, final}, where afterTurn leaves out the final scoring.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const PADDOCK = fileURLToPath(new URL('../dist/paddock.js', import.meta.url));

const games = process.argv.slice(2).flatMap((file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line, place) => ({ name: `${file}:${place + 1}`, ...JSON.parse(line) })),
);
assert.ok(games.length > 0, 'Name at least one file of games.');

for (const { name, record, afterTurn, final } of games) {
  const options = { input: JSON.stringify(record), encoding: 'utf8' } as const;
  const { over, steps }: { over: boolean; steps: { move: string; scores: number[] }[] } =
    JSON.parse(execFileSync(process.execPath, [PADDOCK, 'replay', '-', '--json'], options));
  const last = steps.at(-1)!;
  const turnEnds = steps.filter(({ move }) => /^(follower|recall) /.test(move));
  const expected = turnEnds.at(-1) === last ? [...afterTurn.slice(0, -1), final] : afterTurn;
  assert.deepEqual(
    { name, over, turns: turnEnds.map(({ scores }) => scores), final: last.scores },
    { name, over: true, turns: expected, final },
  );
}
console.log(`${games.length} games replay with their recorded scores.`);
