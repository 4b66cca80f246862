import type { MotionValue } from 'framer-motion';
import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Pose, RingPose } from './pose';

function isSame(a: RingPose, b: RingPose | undefined): boolean {
  return a.height === b?.height && a.x === b.x && a.pitch === b.pitch && a.roll === b.roll;
}

/**
 * Redraws an element whenever one ring's pose changes. It writes to the DOM itself, so that React
 * does not render within a move, and rings that keep still cost nothing.
 */
export function useRingDrawing<Drawn extends SVGElement>(
  pose: MotionValue<Pose>,
  ring: number,
  draw: (element: Drawn, ringPose: RingPose) => void,
): RefObject<Drawn | null> {
  const ref = useRef<Drawn>(null);
  useLayoutEffect(() => {
    let drawn: RingPose | undefined;
    function redraw({ rings }: Pose): void {
      const ringPose = rings[ring - 1];
      if (!ref.current || !ringPose || isSame(ringPose, drawn)) return;
      drawn = ringPose;
      draw(ref.current, ringPose);
    }
    redraw(pose.get());
    return pose.on('change', redraw);
  }, [pose, ring, draw]);
  return ref;
}

/** Setting an attribute repaints it even when the value is the same. */
export function setIfChanged(
  element: Element | null | undefined,
  name: string,
  value: string,
): void {
  if (element && element.getAttribute(name) !== value) element.setAttribute(name, value);
}
