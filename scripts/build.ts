import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { bundleOptions } from './build/bundle.ts';
import { writeDeclarations } from './build/declarations.ts';
import { DIST } from './build/paths.ts';
import { buildSite } from './build/site.ts';
import { wordListNotices } from './build/words.ts';

rmSync(DIST, { recursive: true, force: true });
await Promise.all([build(bundleOptions()), buildSite()]);
writeDeclarations();
writeFileSync(join(DIST, 'WORD-LIST-NOTICES.txt'), wordListNotices());
