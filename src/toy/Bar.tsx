import { useMotionValueEvent, type MotionValue } from 'framer-motion';
import { memo, useRef, type ReactNode } from 'react';
import { SLOT_HALF_WIDTH, TIP_HOME, wiresEnd } from './dimensions';
import { COATS } from './paths';
import type { Pose } from './pose';
import { SCALE, plot } from './projection';
import styles from './Toy.module.css';
import { setIfChanged } from './useDrawing';

interface BarProps {
  readonly pose: MotionValue<Pose>;
  readonly rings: number;
  /** With every ring off, nothing holds the bar, and it lifts away. */
  readonly free: boolean;
}

/** From the wires' end to where they meet in the handle's ferrule. */
const NECK = 0.55;
/** The reach of the control points of a cubic quarter circle. */
const KAPPA = 0.5523;

function loopPath(rings: number, shift: number): string {
  const at = (x: number, z: number): string => plot([x, 0, z * SLOT_HALF_WIDTH], shift);
  const end = wiresEnd(rings);
  const bend = TIP_HOME - SLOT_HALF_WIDTH;
  const reach = bend + KAPPA * SLOT_HALF_WIDTH;
  return [
    `M${at(end - NECK, -0.25)}C${at(end - 0.2, -0.25)} ${at(end - 0.4, -1)} ${at(end, -1)}`,
    `L${at(bend, -1)}C${at(reach, -1)} ${at(TIP_HOME, -KAPPA)} ${at(TIP_HOME, 0)}`,
    `C${at(TIP_HOME, KAPPA)} ${at(reach, 1)} ${at(bend, 1)}L${at(end + 0.3, 1)}`,
    `C${at(end - 0.1, 1)} ${at(end - 0.1, 0.25)} ${at(end - NECK, 0.25)}`,
  ].join('');
}

/** Turned rosewood between brass fittings, drawn leftward from where the wires enter it. */
function Handle({ x }: { readonly x: number }): ReactNode {
  return (
    <g transform={`translate(${x} 0)`} className={styles.handle}>
      <circle cx={-170} r={11} fill="url(#bead)" />
      <path
        fill="url(#wood)"
        d="M-24-16C-52-15-84-27-118-27Q-146-27-154-16V16Q-146 27-118 27C-84 27-52 15-24 16z"
      />
      <path className={styles.grain} d="M-112-26.5V26.5M-121-27V27" />
      <rect x={-163} y={-17} width={11} height={34} rx={4} fill="url(#brass)" />
      <rect x={-24} y={-17} width={30} height={34} rx={5} fill="url(#brass)" />
      <rect x={-31} y={-20} width={9} height={40} rx={4} fill="url(#brass)" />
    </g>
  );
}

export const Bar = memo(function Bar({ pose, rings, free }: BarProps): ReactNode {
  const ref = useRef<SVGGElement>(null);
  useMotionValueEvent(pose, 'change', ({ tip }) => {
    setIfChanged(ref.current, 'transform', `translate(${((tip - TIP_HOME) * SCALE).toFixed(1)} 0)`);
  });
  return (
    <g ref={ref} className={styles.bar} data-part="bar">
      <g className={free ? styles.free : undefined}>
        {COATS.map(({ name, shift }) => (
          <path key={name} className={styles[name]} d={loopPath(rings, shift)} />
        ))}
        {free && <path className={styles.gleam} d={loopPath(rings, 0.01)} pathLength={100} />}
        <Handle x={(wiresEnd(rings) - NECK) * SCALE} />
      </g>
    </g>
  );
});
