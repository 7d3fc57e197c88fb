#!/usr/bin/env node
import { addExamples, createProgram, runProgram } from '@paddock/node-host';

await runProgram(
  addExamples(
    createProgram('paddock-solver', 'Breaks codes, and measures strategies.'),
    'paddock-solver --version',
  ),
);
