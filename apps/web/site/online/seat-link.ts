import { formatLink } from '@paddock/online/links';
import type { RememberedSeat } from '@paddock/storage';

/** This page's own server, which is the only one that it may reach. */
export const SERVER: string = new URL('.', document.baseURI).href;

/** A seat that has come in a backup may be on another server, and its link then leads there. */
export function linkTo(seat: RememberedSeat): string {
  const isElsewhere = seat.server !== SERVER && /^https?:\/\//.test(seat.server);
  return formatLink({ ...seat, server: isElsewhere ? seat.server : '' });
}
