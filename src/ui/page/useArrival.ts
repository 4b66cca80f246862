import { useEffect, useRef } from 'react';
import { focusFirst } from '../focus';

/**
 * Takes the person to a new activity. On a phone its button may be far below the toy, and the
 * change may have removed the control that had the focus.
 */
export function useArrival(activity: string): void {
  const last = useRef(activity);
  useEffect(() => {
    const left = last.current;
    last.current = activity;
    if (left === activity) return;
    document.documentElement.scrollTop = 0;
    if (document.activeElement === document.body) focusFirst(activity, `after-${left}`, 'play');
  }, [activity]);
}
