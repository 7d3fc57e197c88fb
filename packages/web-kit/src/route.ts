import { Store } from '@paddock/client';
import { useStore } from '@paddock/client/hooks';

/** `#/screen/subject?query`. It is in the fragment, so the site works from any folder of any host. */
export interface Route {
  readonly screen: string;
  readonly subject: string;
  readonly query: URLSearchParams;
  /** It grows each time that the person goes somewhere. */
  readonly visit: number;
}

const current = new Store(routeOf(0));
addEventListener('hashchange', () => current.update(routeOf(current.get().visit + 1)));

export function addressOf(
  screen: string,
  subject = '',
  query: Record<string, string> = {},
): string {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ''));
  return `#/${screen}${subject && `/${encodeURIComponent(subject)}`}${search.size > 0 ? `?${search}` : ''}`;
}

export function go(address: string): void {
  location.assign(address);
}

/** Goes there, and leaves no step for Back. */
export function redirect(address: string): void {
  location.replace(address);
}

/** Gives the screen that is showing another address, and leaves it as it is. */
export function rename(address: string): void {
  // The person may have gone elsewhere a moment ago.
  if (routeOf(0).screen === current.get().screen) history.replaceState(null, '', address);
}

export function useRoute(): Route {
  return useStore(current);
}

function routeOf(visit: number): Route {
  const [, screen = '', subject = '', query] =
    /^#\/?([^/?]*)\/?([^?]*)(.*)$/s.exec(location.hash) ?? [];
  return { screen, subject: decode(subject), query: new URLSearchParams(query), visit };
}

/** A damaged subject is left for its screen to refuse. */
function decode(subject: string): string {
  try {
    return decodeURIComponent(subject);
  } catch {
    return subject;
  }
}
