import { RemoteGames } from '@paddock/online';
import { services } from '../host/services.ts';

export const NO_ROOMS =
  'This copy of Paddock is a static site. Friends play on one that paddock-server serves.';

export const remoteGames: RemoteGames = new RemoteGames(services, WebSocket);
