#!/usr/bin/env node
import { createProgram, runProgram } from '@paddock/node-host';

await runProgram(createProgram('paddock-solver', 'Breaks codes, and measures strategies.'));
