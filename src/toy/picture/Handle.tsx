import { clamp } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import { UNIT, project, type Camera } from '../camera/camera';
import { HANDLE_LENGTH, handleX } from '../model/dimensions';
import { RADIANS, type Vector } from '../model/geometry';
import { slid, type BarProps } from './Bar';
import { Drawn, eachCamera, type Sketch } from './Drawn';
import { linePath, ovalPath, plot } from './paths';
import styles from './Picture.module.css';

/** A disc across the handle: its share of the way to the far end, and its radius. */
type Disc = readonly [along: number, radius: number];

const GRIP: Disc[] = Array.from({ length: 13 }, (_, index) => {
  const share = index / 12;
  return [0.2 + 0.7 * share, 0.15 + 0.13 * Math.sin(Math.PI * share ** 1.6) + 0.02 * share];
});

/** Turned rosewood between two fittings, as three solids in a row. */
const SOLIDS: readonly (readonly Disc[])[] = [
  [
    [0, 0.14],
    [0.02, 0.165],
    [0.15, 0.165],
    [0.16, 0.195],
    [0.2, 0.195],
  ],
  GRIP,
  [
    [0.9, 0.19],
    [0.93, 0.19],
    [0.96, 0.15],
    [0.985, 0.09],
    [1, 0.03],
  ],
];
const PAINTS = [styles.fitting, styles.grip, styles.fitting].flatMap((fill) => [
  fill,
  styles.sheen,
]);

/** Drawn along the screen's x and then turned, so that its gradients run across it. */
function handleSketch(camera: Camera, rings: number): Sketch {
  const [dx, dy] = project(camera, [-HANDLE_LENGTH, 0, 0]);
  const length = Math.hypot(dx, dy);
  const openness = camera.toward[0];
  /** Where the outline touches each disc: off its top, toward the narrower of its neighbours. */
  const rim = (discs: readonly Disc[], side: number): Vector[] =>
    discs.map((disc, index) => {
      const before = discs[index - 1] ?? disc;
      const after = discs[index + 1] ?? disc;
      const slope = (UNIT * (after[1] - before[1])) / (length * (after[0] - before[0]));
      const lean = clamp(-1, 1, -openness * slope);
      const radius = disc[1] * UNIT;
      return [
        disc[0] * length + openness * lean * radius,
        side * radius * Math.sqrt(1 - lean ** 2),
        0,
      ];
    });

  // The two fittings swap paths, so that whichever is nearer is painted last.
  const paths = (openness > 0 ? SOLIDS.toReversed() : SOLIDS).flatMap((discs) => {
    const faces = discs.map(([along, radius]) =>
      ovalPath([along * length, 0, 0], radius * UNIT * Math.abs(openness), radius * UNIT),
    );
    const solid = `${linePath([...rim(discs, -1), ...rim(discs, 1).reverse()])}z${faces.join('')}`;
    const lit = -dx / length;
    const sheen = [...rim(discs, 0.62 * lit), ...rim(discs, 0.32 * lit).reverse()];
    return [solid, linePath(sheen)];
  });
  const place = plot(project(camera, [handleX(rings), 0, 0]));
  return {
    transform: `translate(${place})rotate(${(Math.atan2(dy, dx) / RADIANS).toFixed(2)})`,
    paths,
  };
}

export const Handle = memo(function Handle({ scene, rings, free }: BarProps): ReactNode {
  return (
    <Drawn scene={scene} sketch={slid} data-piece="handle">
      <g className={free ? styles.free : styles.held}>
        <Drawn
          scene={scene}
          paints={PAINTS}
          subject={eachCamera}
          sketch={({ camera }) => handleSketch(camera, rings)}
        />
      </g>
    </Drawn>
  );
});
