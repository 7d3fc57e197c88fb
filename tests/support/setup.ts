import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach } from 'vitest';

fc.configureGlobal({ seed: 1977 });

// No test may read or write the settings of whoever runs it, or of another test.
beforeEach(() => void (process.env.PADDOCK_HOME = mkdtempSync(join(tmpdir(), 'paddock-home-'))));
afterEach(() => rmSync(process.env.PADDOCK_HOME!, { recursive: true, force: true }));
