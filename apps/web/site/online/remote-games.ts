import { RemoteGames } from '@paddock/online';
import { services } from '../host/services.ts';

export const remoteGames: RemoteGames = new RemoteGames(services, WebSocket);
