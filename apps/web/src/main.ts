#!/usr/bin/env node
import { FAMILIES } from '@paddock/built-in';
import { SetupError } from '@paddock/engine';
import {
  addExamples,
  addPluginFlag,
  createProgram,
  openHost,
  print,
  runProgram,
  wholeNumber,
  type PluginFlags,
} from '@paddock/node-host';
import { assembleSite } from '@paddock/node-host/site';
import { openBrowser } from './browser.ts';
import { serve, USUAL_PORT } from './server.ts';
import { writeSite } from './write-site.ts';

interface Flags extends PluginFlags {
  readonly port?: number;
  readonly out?: string;
  readonly open: boolean;
}

const program = createProgram('paddock-web', 'Bulls and Cows and other games, in a browser.')
  .option('--port <n>', `${USUAL_PORT} by default; 0 takes any free port`, wholeNumber(0, 65_535))
  .option('--out <dir>', 'write the app there as a static site, instead of serving it')
  .option('--no-open', 'print the address, and leave the browser alone');
addPluginFlag(program).action(run);
addExamples(
  program,
  'paddock-web                      play in a browser',
  'paddock-web --plugin nim.ts      with a game of your own',
  'paddock-web --out public/games   write a site for any static host',
);
await runProgram(program);

async function run(flags: Flags): Promise<void> {
  if (flags.out !== undefined && flags.port !== undefined) {
    throw new SetupError('--out writes the site and serves nothing; leave out --port.');
  }
  const site = await assembleSite((await openHost(FAMILIES, flags)).plugins);
  if (flags.out !== undefined) {
    writeSite(site, flags.out);
    return print(`The site is in ${flags.out}.`);
  }
  const address = await serve(site, flags.port ?? USUAL_PORT);
  print(`Paddock is at ${address}`, 'Ctrl-C stops the server.');
  if (flags.open && process.stdout.isTTY) openBrowser(address);
}
