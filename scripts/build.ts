import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { bundleOptions } from './build/bundle.ts';
import { writeDeclarations } from './build/declarations.ts';
import { compileKernel } from './build/kernel.ts';
import { DIST } from './build/paths.ts';
import { wordListNotices, writeWordLists } from './build/words.ts';

rmSync(DIST, { recursive: true, force: true });
compileKernel();
writeWordLists();
await build(bundleOptions());
writeDeclarations();
writeFileSync(join(DIST, 'WORD-LIST-NOTICES.txt'), wordListNotices());
