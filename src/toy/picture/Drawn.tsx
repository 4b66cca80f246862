import type { MotionValue } from 'framer-motion';
import {
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
  type SVGProps,
} from 'react';
import type { Scene } from './scene';

/** What changes in a group as the scene does. */
export interface Sketch {
  readonly transform?: string;
  /** Path data, one for each paint. */
  readonly paths?: readonly string[];
}

export interface SceneProps {
  readonly scene: MotionValue<Scene>;
}

interface DrawnProps extends SceneProps, SVGProps<SVGGElement> {
  /** The class of each path. */
  readonly paints?: readonly (string | undefined)[];
  /** Null leaves the group as it is. */
  readonly sketch: (scene: Scene) => Sketch | null;
  /** The sketch is made again only when this changes. */
  readonly subject?: (scene: Scene) => unknown;
}

/** For the few things that React draws again as the scene changes. */
export function useScene<Value>(scene: MotionValue<Scene>, read: (now: Scene) => Value): Value {
  const get = (): Value => read(scene.get());
  return useSyncExternalStore((changed) => scene.on('change', changed), get, get);
}

const everyScene = (scene: Scene): Scene => scene;
export const eachCamera = ({ camera }: Scene): unknown => camera;

/**
 * A group that follows the scene. React draws only the first sketch, which is what the built HTML
 * holds. Later ones go straight to the DOM, so nothing renders within a move or a turn.
 */
export function Drawn(props: DrawnProps): ReactNode {
  const { scene, paints = [], sketch, subject = everyScene, children, ...attributes } = props;
  const group = useRef<SVGGElement>(null);
  const [first] = useState(() => sketch(scene.get()));
  const written = useRef(first);

  useLayoutEffect(() => {
    const element = group.current;
    let drawn: unknown = null;
    function redraw(now: Scene): void {
      const next = subject(now);
      if (next === drawn) return;
      drawn = next;
      const last = written.current;
      const fresh = sketch(now);
      if (!fresh) return;
      written.current = fresh;
      // Setting an attribute repaints it even when the value is the same.
      const { transform, paths } = fresh;
      if (transform && transform !== last?.transform) element?.setAttribute('transform', transform);
      paths?.forEach((path, index) => {
        if (path !== last?.paths?.[index]) element?.children[index]?.setAttribute('d', path);
      });
    }
    redraw(scene.get());
    return scene.on('change', redraw);
  }, [scene, sketch, subject]);

  return (
    <g ref={group} transform={first?.transform} {...attributes}>
      {paints.map((paint, index) => (
        <path key={index} className={paint} d={first?.paths?.[index]} />
      ))}
      {children}
    </g>
  );
}
