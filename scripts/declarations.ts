// Bundles the library's declarations, as no workspace package exists where Paddock is installed.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { LIBRARY, ROOT, TYPES } from './build/paths.ts';

const bundle = await rollup({
  input: LIBRARY,
  plugins: [
    dts({
      tsconfig: join(ROOT, 'packages/library/tsconfig.json'),
      respectExternal: true,
      // The plugin's own way of resolving predates `exports`. 99 is NodeNext.
      compilerOptions: { preserveSymlinks: false, moduleResolution: 99 },
    }),
  ],
  // The other warnings are of types that we use and choose not to export.
  onwarn({ code, message }) {
    if (code === 'UNRESOLVED_IMPORT') throw new Error(message);
  },
});
rmSync(TYPES, { recursive: true, force: true });
await bundle.write({ dir: TYPES, chunkFileNames: 'chunks/[name]-[hash].d.ts' });
