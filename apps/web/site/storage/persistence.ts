// A browser may clear a site's storage, unless it has promised not to or the site is installed.
import { Store } from '@paddock/client';

/** Chromium's, which no standard has yet. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's own dialog for installing, where it has one that a page may open. */
export const installer = new Store<{ offer?: InstallPrompt | undefined }>({});
addEventListener('beforeinstallprompt', (event) =>
  installer.update({ offer: event as InstallPrompt }),
);

let asked: Promise<boolean> | undefined;

/** Whether the browser promises to keep the storage. Firefox asks the person, so call it only once they have something to lose. */
export function askToPersist(): Promise<boolean> {
  // Plain http has no `navigator.storage`.
  return (asked ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false));
}

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}
