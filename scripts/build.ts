import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { bundleOptions } from './build/bundle.ts';
import { DIST, TYPES } from './build/paths.ts';
import { buildSite } from './build/site.ts';
import { wordListNotices } from './build/words.ts';

mkdirSync(DIST, { recursive: true });
for (const path of readdirSync(DIST).map((name) => join(DIST, name))) {
  // Another task is writing those meanwhile.
  if (path !== TYPES) rmSync(path, { recursive: true });
}
await Promise.all([build(bundleOptions()), buildSite()]);
writeFileSync(join(DIST, 'WORD-LIST-NOTICES.txt'), wordListNotices());
// By this, run.mjs tells when turbo has restored one build on top of another.
writeFileSync(join(DIST, '.stamp'), process.env.TURBO_HASH ?? '');
