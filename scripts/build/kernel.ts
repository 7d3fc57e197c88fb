import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.ts';

const SOLVER = join(ROOT, 'packages/code-solver');
const FLAGS = '-O3 --noAssert --uncheckedBehavior always --runtime stub --use abort= --enable simd';

/** Compiles the solver's kernel into a module of base64, which loads alike in Node and in a browser. */
export function compileKernel(): void {
  const asc = join(ROOT, 'node_modules/assemblyscript/bin/asc.js');
  const args = [asc, 'assembly/index.ts', '--outFile', 'kernel.wasm', ...FLAGS.split(' ')];
  execFileSync(process.execPath, args, { cwd: SOLVER, stdio: 'inherit' });
  const base64 = readFileSync(join(SOLVER, 'kernel.wasm'), 'base64');
  rmSync(join(SOLVER, 'kernel.wasm'));
  writeFileSync(
    join(SOLVER, 'src/kernel/wasm.generated.ts'),
    `export const KERNEL: string = '${base64}';\n`,
  );
}
