import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, posix, relative, sep } from 'node:path';
import { DIST, LIBRARY, ROOT } from './paths.ts';

const PACKAGES = join(ROOT, 'packages');
const SPECIFIER = /(?<=from |import\(|import )(['"])([^'"]+)\1/g;

/**
 * Writes the declarations that the library's modules lead to, and no others. They import each
 * other by path, as no workspace package exists where Paddock is installed.
 */
export function writeDeclarations(): void {
  const emitted = mkdtempSync(join(tmpdir(), 'paddock-types-'));
  try {
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const project = join(PACKAGES, 'library/tsconfig.declarations.json');
    execFileSync(process.execPath, [tsc, '-p', project, '--outDir', emitted], { stdio: 'inherit' });
    // A set goes on to visit what is added to it on the way.
    const modules = new Set(Object.values(LIBRARY).map(moduleAt));
    for (const module of modules) {
      const text = readFileSync(join(emitted, `${module}.d.ts`), 'utf8');
      const relinked = text.replace(SPECIFIER, (_, __, specifier: string) => {
        const target = resolveModule(specifier, module);
        modules.add(target);
        return `'./${posix.relative(posix.dirname(module), target)}.js'`;
      });
      mkdirSync(join(DIST, 'types', posix.dirname(module)), { recursive: true });
      writeFileSync(join(DIST, 'types', `${module}.d.ts`), relinked);
    }
  } finally {
    rmSync(emitted, { recursive: true });
  }
}

function resolveModule(specifier: string, importer: string): string {
  if (!/^(\.|@paddock\/)/.test(specifier)) {
    throw new Error(
      `The published types of ${importer} need ${specifier}, which users will not have.`,
    );
  }
  return moduleAt(createRequire(join(PACKAGES, `${importer}.ts`)).resolve(specifier));
}

/** `engine/src/game`, for that source file. */
function moduleAt(file: string): string {
  return relative(PACKAGES, file).replaceAll(sep, '/').replace(/\.ts$/, '');
}
