import { rmSync } from 'node:fs';
import { build } from 'rolldown';
import { bundleOptions } from './build/bundle.ts';
import { writeDeclarations } from './build/declarations.ts';
import { compileKernel } from './build/kernel.ts';
import { DIST } from './build/paths.ts';

rmSync(DIST, { recursive: true, force: true });
compileKernel();
await build(bundleOptions());
writeDeclarations();
