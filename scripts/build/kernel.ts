import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.ts';

const SOLVER = join(ROOT, 'packages/games/code/solver');
const FLAGS = '-O3 --noAssert --uncheckedBehavior always --runtime stub --use abort= --enable simd';

/** Compiles each of the solver's kernels into a module of base64, which loads alike in Node and in a browser. */
export function compileKernels(): void {
  compile('assembly/bulls/index.ts', 'src/kernel/bulls.generated.ts');
  compile('assembly/table/index.ts', 'src/table/table.generated.ts');
}

function compile(entry: string, out: string): void {
  const asc = join(ROOT, 'node_modules/assemblyscript/bin/asc.js');
  const args = [asc, entry, '--outFile', 'kernel.wasm', ...FLAGS.split(' ')];
  execFileSync(process.execPath, args, { cwd: SOLVER, stdio: 'inherit' });
  const base64 = readFileSync(join(SOLVER, 'kernel.wasm'), 'base64');
  rmSync(join(SOLVER, 'kernel.wasm'));
  writeFileSync(join(SOLVER, out), `export const KERNEL: string = '${base64}';\n`);
}
