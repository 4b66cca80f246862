import { resize } from 'framer-motion';
import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Size } from './camera/framing';

/** An element's size, which is known before the first paint and follows it from then on. */
export function useSize(box: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      setSize((last) =>
        last?.width === width && last.height === height ? last : { width, height },
      );
    };
    measure();
    return resize(element, measure);
  }, [box]);
  return size;
}
