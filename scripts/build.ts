import { rmSync } from 'node:fs';
import { build } from 'rolldown';
import { bundleOptions } from './build/bundle.ts';
import { writeDeclarations } from './build/declarations.ts';
import { DIST } from './build/paths.ts';

rmSync(DIST, { recursive: true, force: true });
await build(bundleOptions());
writeDeclarations();
