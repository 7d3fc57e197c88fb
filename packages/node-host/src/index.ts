export { checkWritable, readText, writeText } from './files.ts';
export {
  addGameFlags,
  addPluginFlag,
  chooseGame,
  collect,
  DEFAULT_GAME,
  wholeNumber,
  type GameFlags,
} from './game-flags.ts';
export { setAside, type Warn } from './home.ts';
export { openHost, type NodeHost, type PluginFlags } from './host.ts';
export { duration, Meter } from './meter.ts';
export { print, printJson, table, warn } from './output.ts';
export { checkPluginFile } from './plugins/checking.ts';
export { addExamples, createProgram, EXIT, runProgram } from './program.ts';
export { openRecord } from './records.ts';
export { settingsFile, type Settings } from './settings.ts';
export { Shelf, type ShelvedGame } from './shelf.ts';
export { StoredFile } from './stored-file.ts';
export { Thread } from './workers/thread.ts';
export { ThreadCrew } from './workers/thread-crew.ts';
export { RecordLog } from './record-log.ts';
export { addPlayerFlags, listedPlayers, withPlayerCount, type PlayerFlags } from './players.ts';
