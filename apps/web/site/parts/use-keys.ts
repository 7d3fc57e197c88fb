import { useEffect, useEffectEvent } from 'react';

/** Hears the keys that are not meant for a field, a dialog, a focused button or the browser. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const isWithin = (what: string): boolean =>
      event.target instanceof Element && event.target.closest(what) !== null;
    const isPress = (event.key === 'Enter' || event.key === ' ') && isWithin('a, button, summary');
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isPress && !isShortcut && !isWithin('input, select, textarea, dialog')) onKey(event);
  });
  useEffect(() => {
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, []);
}

export function isCharacter(key: string): boolean {
  return /^\S$/u.test(key);
}
