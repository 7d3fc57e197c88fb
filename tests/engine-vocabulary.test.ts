import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/programs.ts';

const ENGINE = join(ROOT, 'packages/engine/src');
/** As a word, or as part of a name in camel case or capitals. */
const GAME_WORD =
  /(?<![a-z])(tile|follower|peg|guess)|Tile|Follower|Peg|Guess|TILE|FOLLOWER|PEG|GUESS/;

test('the engine names nothing that belongs to one game', () => {
  const files = readdirSync(ENGINE, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  expect(files).toContain('administrator.ts');
  expect(files.filter((file) => GAME_WORD.test(readFileSync(join(ENGINE, file), 'utf8')))).toEqual(
    [],
  );
});
