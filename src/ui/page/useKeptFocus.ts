import { useEffect, useRef } from 'react';

/**
 * A change of activity may remove the control that had the focus. The focus then goes to the
 * control marked `data-focus` for the new activity, else to the one that opened the old, else Play.
 */
export function useKeptFocus(activity: string): void {
  const last = useRef(activity);
  useEffect(() => {
    const left = last.current;
    last.current = activity;
    if (left === activity || document.activeElement !== document.body) return;
    const find = (name: string): HTMLElement | null =>
      document.querySelector(`[data-focus="${name}"]`);
    (find(activity) ?? find(`after-${left}`) ?? find('play'))?.focus({ preventScroll: true });
  }, [activity]);
}
