import { useTransform, type MotionValue } from 'framer-motion';
import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { ringsMoved, type Move } from '../core/move';
import { isOn, ringNumbers, toDigits, type Position } from '../core/position';
import { Bar } from './Bar';
import { choreograph } from './choreography';
import type { Level } from './geometry';
import { Materials } from './Materials';
import { LAYERS } from './paths';
import { Plate } from './Plate';
import { restingPose } from './pose';
import { columnX, frameOf } from './projection';
import { Tail } from './Tail';
import styles from './Toy.module.css';
import { Wire, type Finish } from './Wire';

interface ToyProps {
  readonly rings: number;
  readonly position: Position;
  /** While there is a move, the picture is that move at `progress`. */
  readonly move: Move | null;
  readonly progress: MotionValue<number>;
  /** Rings to pick out in the accent colour, besides those that move. */
  readonly marked: readonly number[];
  readonly barFree: boolean;
  readonly mirrored: boolean;
  readonly label: string;
  readonly onPress: (ring: number) => void;
  /** Drawn over the toy, and never mirrored. */
  readonly children?: ReactNode;
}

/** The space that counts as a ring: around its hoop above the plate, and around its post below. */
function reachOf(ring: number): string {
  const width = ring === 1 ? 170 : 100;
  return `M${columnX(ring, false) - 15} -70h${width}V215h${65 - width}V630h-100V215h35z`;
}

export function Toy(props: ToyProps): ReactNode {
  const { rings, position, move, progress, marked, mirrored } = props;
  const poseAt = useMemo(() => {
    const rest = restingPose(rings, position);
    return move ? choreograph(rings, move).poseAt : () => rest;
  }, [rings, position, move]);
  const pose = useTransform(progress, poseAt);

  const numbers = ringNumbers(rings);
  const accented = move ? ringsMoved(move) : marked;
  const finishOf = (ring: number): Finish =>
    accented.includes(ring) ? 'marked' : isOn(position, ring) ? 'on' : 'off';

  function wires(level: Level): ReactNode {
    return LAYERS.filter((layer) => layer.level === level).flatMap(({ part, piece }) =>
      numbers.map((ring) => (
        <Wire
          key={part + ring}
          pose={pose}
          ring={ring}
          piece={piece}
          finish={part === 'post' ? 'post' : finishOf(ring)}
        />
      )),
    );
  }

  function onClick({ target }: MouseEvent): void {
    const ring = target instanceof Element && target.closest('[data-ring]');
    if (ring) props.onPress(Number(ring.getAttribute('data-ring')));
  }

  const { x, y, width, height } = frameOf(rings, mirrored);
  return (
    // The numbered buttons are the keyboard's way to the same rings.
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions
    <svg
      className={styles.toy}
      viewBox={`${x} ${y} ${width} ${height}`}
      preserveAspectRatio="xMidYMax"
      role="img"
      aria-label={props.label}
      data-position={toDigits(rings, position)}
      onClick={onClick}
    >
      <Materials />
      <g transform={mirrored ? 'scale(-1 1)' : undefined}>
        {numbers.map((ring) => (
          <path key={ring} className={styles.reach} data-ring={ring} d={reachOf(ring)} />
        ))}
        {numbers.map((ring) => (
          <Tail key={ring} pose={pose} ring={ring} />
        ))}
        <Plate rings={rings} mirrored={mirrored} />
        {wires('under')}
        <Bar pose={pose} rings={rings} free={props.barFree} />
        {wires('above')}
      </g>
      {props.children}
    </svg>
  );
}
