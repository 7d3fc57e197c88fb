#!/usr/bin/env node
import { addExamples, createProgram, runProgram } from '@paddock/node-host';
import { addList } from './commands/list.ts';
import { addPlay } from './commands/play.ts';
import { addReplay } from './commands/replay.ts';
import { addReview } from './commands/review.ts';
import { openHome } from './home.ts';

const program = createProgram('paddock', 'Bulls and Cows and other games, in the terminal.');
addPlay(program);
addList(program);
addReplay(program);
addReview(program);
addExamples(
  program,
  'paddock                                         choose a game and play',
  'paddock play moo                                four different digits',
  'paddock play --maker human --breaker computer   the computer breaks your code',
  'paddock help play                               all the ways to play',
);

const isBare = process.argv.slice(2).every((argument) => argument === '--debug');
if (isBare) program.action(openHome);
await runProgram(program);
