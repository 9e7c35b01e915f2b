import { useEffectEvent, useLayoutEffect } from 'react';

function isTakenByFocus(event: KeyboardEvent): boolean {
  if (!(event.target instanceof Element)) return false;
  if (event.target.closest('input:not([type=checkbox], [type=radio]), textarea, select, [role=dialog]')) return true;
  return (event.key === 'Enter' || event.key === ' ') && event.target.closest('button, a, summary') !== null;
}

/** Calls `onPress` for a bare key, unless the person is typing, in a dialog, or pressing a focused control. */
export function useHotkey(key: string | undefined, onPress: () => void): void {
  const press = useEffectEvent(onPress);
  // A key pressed the moment that its button appears must not be lost.
  useLayoutEffect(() => {
    if (key === undefined) return undefined;
    const listen = (event: KeyboardEvent): void => {
      if (event.key.toLowerCase() !== key.toLowerCase() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.defaultPrevented || isTakenByFocus(event)) return;
      event.preventDefault();
      press();
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, [key]);
}
