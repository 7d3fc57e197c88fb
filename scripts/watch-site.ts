// Serves the web app from its source, and reloads the page whenever that changes.
import { createServer } from 'vite';
import { compileKernels } from './build/kernel.ts';
import { siteOptions } from './build/site.ts';
import { writeWordLists } from './build/words.ts';

compileKernels();
writeWordLists();
const server = await createServer({
  ...siteOptions('worker/main.ts'),
  server: { host: '127.0.0.1' },
});
await server.listen();
server.printUrls();
