export { carcassonneAi } from './plugin.ts';
