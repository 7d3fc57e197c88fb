export { checkWritable, readText, writeText } from './files.ts';
export { addGameFlags, chooseGame, collect, wholeNumber, type GameFlags } from './game-flags.ts';
export { createHost } from './host.ts';
export { print, printJson, table, warn } from './output.ts';
export { addExamples, createProgram, EXIT, runProgram } from './program.ts';
export { openRecord } from './records.ts';
