import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { bundleOptions } from './build/bundle.ts';
import { writeDeclarations } from './build/declarations.ts';
import { compileKernel } from './build/kernel.ts';
import { DIST } from './build/paths.ts';
import { buildSite } from './build/site.ts';
import { wordListNotices, writeWordLists } from './build/words.ts';

rmSync(DIST, { recursive: true, force: true });
compileKernel();
writeWordLists();
await Promise.all([build(bundleOptions()), buildSite()]);
writeDeclarations();
writeFileSync(join(DIST, 'WORD-LIST-NOTICES.txt'), wordListNotices());
