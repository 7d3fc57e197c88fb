export { codeSolver } from './plugin.ts';
