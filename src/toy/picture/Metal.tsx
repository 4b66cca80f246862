import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { ALL_OFF, ringNumbers } from '../../core/position';
import { restingPose } from '../model/pose';
import { Bar } from './Bar';
import type { SceneProps } from './Drawn';
import { Handle } from './Handle';
import { paintingOrder, type Piece } from './order';
import { Plate, Shadow } from './Plate';
import { Post } from './Post';
import { Ring, type Colouring } from './Ring';
import { seenRingsOf, type Scene } from './scene';
import { Tails } from './Tails';
import styles from './Picture.module.css';

interface MetalProps extends SceneProps {
  readonly rings: number;
  readonly colouringOf: (ring: number) => Colouring;
  readonly barFree?: boolean;
  readonly fromBehind?: boolean;
  /** A small picture, and not the page's own toy. */
  readonly still?: boolean;
  /** The plate fades and each crossing has a gap. */
  readonly explaining?: boolean;
}

/** The colours of each gradient, evenly spaced. A turned part is alike on both of its sides. */
const GRADIENTS: Record<string, readonly string[]> = {
  'toy-brass': ['#6d470c', '#d9a646', '#fff3c4', '#d9a646', '#6d470c'],
  'toy-grip': ['#3a140a', '#7d3420', '#a3502f', '#7d3420', '#3a140a'],
  'toy-plank': ['#6b301e', '#8d492e', '#9c5638'],
};

export const Materials = memo(function Materials(): ReactNode {
  return (
    <defs>
      {Object.entries(GRADIENTS).map(([id, colours]) => (
        <linearGradient key={id} id={id} x2={0} y2={1}>
          {colours.map((colour, index) => (
            <stop key={index} offset={index / (colours.length - 1)} stopColor={colour} />
          ))}
        </linearGradient>
      ))}
      <radialGradient id="toy-shadow">
        <stop stopColor="#1d1204" stopOpacity={0.2} />
        <stop offset={1} stopColor="#1d1204" stopOpacity={0} />
      </radialGradient>
    </defs>
  );
});

/** The toy itself. Its number of rings is fixed, since React is not told when pieces change places. */
export function Metal(props: MetalProps): ReactNode {
  const { scene, rings, colouringOf, barFree = false, still = false, explaining = false } = props;

  const stack = useRef<SVGGElement>(null);
  const [first] = useState(() => {
    const now = scene.get();
    // The scene may not have heard of a new number of rings yet.
    const seenRings = seenRingsOf(restingPose(rings, ALL_OFF), now.camera);
    return paintingOrder(now.camera, now.seenRings.length === rings ? now.seenRings : seenRings);
  });

  useLayoutEffect(() => {
    const parent = stack.current;
    if (!parent) return undefined;
    const elements = new Map([...parent.children].map((at) => [at.getAttribute('data-piece'), at]));
    let sorted: Scene['seenRings'] | undefined;
    function restack(now: Scene): void {
      if (now.seenRings === sorted || !parent) return;
      sorted = now.seenRings;
      let next = parent.firstElementChild;
      for (const piece of paintingOrder(now.camera, now.seenRings)) {
        const element = elements.get(piece);
        if (element === next) next = next.nextElementSibling;
        else if (element) parent.insertBefore(element, next);
      }
    }
    restack(scene.get());
    return scene.on('change', restack);
  }, [scene]);

  const pieces = new Map<Piece, ReactNode>([
    ['bar', <Bar key="bar" {...{ scene, rings, explaining }} free={barFree} />],
    ['handle', <Handle key="handle" scene={scene} rings={rings} free={barFree} />],
  ]);
  for (const ring of ringNumbers(rings)) {
    for (const level of ['under', 'above'] as const) {
      const shared = { scene, ring, level, colouring: colouringOf(ring), gapped: explaining };
      const post: Piece = `${level} post ${ring}`;
      pieces.set(post, <Post key={post} {...shared} />);
      for (const side of ['back', 'front'] as const) {
        const isFar = side === (props.fromBehind ? 'front' : 'back');
        const piece: Piece = `${level} ${side} ${ring}`;
        pieces.set(piece, <Ring key={piece} {...shared} side={side} isFar={isFar} still={still} />);
      }
    }
  }

  return (
    <g className={explaining ? styles.explaining : still ? styles.small : undefined}>
      {!still && !explaining && <Shadow scene={scene} rings={rings} />}
      {!still && <Tails scene={scene} />}
      <Plate scene={scene} rings={rings} />
      <g ref={stack}>{first.map((piece) => pieces.get(piece))}</g>
    </g>
  );
}
