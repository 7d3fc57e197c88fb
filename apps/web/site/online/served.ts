import { SERVER_TAG } from '@paddock/online/protocol';

/** Whether a `paddock-server` has sent this page, and so has rooms. A static host has none. */
export const HAS_ROOMS: boolean = document.querySelector(`meta[name="${SERVER_TAG}"]`) !== null;

export const NO_ROOMS =
  'This copy of Paddock is a static site. Friends play on one that paddock-server serves.';
