import { useMemo, useSyncExternalStore } from 'react';

/** `#/screen/subject?query`. It is in the fragment, so the site works from any folder of any host. */
export interface Route {
  readonly screen: string;
  readonly subject: string;
  readonly query: URLSearchParams;
}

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

export function useRoute(): Route {
  const fragment = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => {
    const [, screen = '', subject = '', query] =
      /^#\/?([^/?]*)\/?([^?]*)(.*)$/s.exec(fragment) ?? [];
    return { screen, subject: decode(subject), query: new URLSearchParams(query) };
  }, [fragment]);
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** A damaged subject is left for its screen to refuse. */
function decode(subject: string): string {
  try {
    return decodeURIComponent(subject);
  } catch {
    return subject;
  }
}
