export { carcassonneAi } from './plugin.ts';
export { RandomGames } from './playout/random-games.ts';
