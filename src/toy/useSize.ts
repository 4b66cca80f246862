import { resize } from 'framer-motion';
import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Size } from './camera/framing';

export interface Box extends Size {
  /** Its font size, in pixels. */
  readonly em: number;
}

export const USUAL_EM = 16;

/**
 * An element's measures, which are known before the first paint and follow it from then on. No
 * event tells of a new font size, so a `ruler` that is sized in ems is watched too.
 */
export function useSize(box: RefObject<HTMLElement | null>, ruler = box): Box | null {
  const [measures, setMeasures] = useState<Box | null>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      const em = parseFloat(getComputedStyle(element).fontSize) || USUAL_EM;
      setMeasures((last) =>
        last?.width === width && last.height === height && last.em === em
          ? last
          : { width, height, em },
      );
    };
    measure();
    return resize([element, ruler.current ?? element], measure);
  }, [box, ruler]);
  return measures;
}
