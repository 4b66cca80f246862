import type { ReactNode } from 'react';
import { holeX, wiresEnd } from './dimensions';
import { SCALE } from './projection';
import styles from './Toy.module.css';

export type Part = 'handle' | 'bar' | 'slot' | 'tip' | 'ring' | 'firstRing' | 'post' | 'plate';

/** Where a part is in the resting picture, and where its name stands. */
type Place = readonly [x: number, y: number, labelX: number, labelY: number];

function placesOf(rings: number): Record<Part, Place> {
  const end = wiresEnd(rings) * SCALE;
  const last = holeX(rings) * SCALE;
  return {
    handle: [end - 150, -32, end - 150, -110],
    bar: [end + 40, -30, end + 40, -110],
    slot: [end + 50, 0, end + 10, 120],
    tip: [180, -26, 160, -110],
    ring: [128, 112, 170, 200],
    firstRing: [0, -52, 0, -110],
    post: [last - 8, 420, last - 130, 420],
    plate: [90, 275, 160, 370],
  };
}

interface CalloutsProps {
  readonly rings: number;
  readonly mirrored: boolean;
  readonly names: Partial<Record<Part, string>>;
}

export function Callouts({ rings, mirrored, names }: CalloutsProps): ReactNode {
  const side = mirrored ? -1 : 1;
  const labels: Partial<Record<string, string>> = names;
  return Object.entries(placesOf(rings)).map(
    ([part, [x, y, labelX, labelY]]) =>
      labels[part] && (
        <g key={part} className={styles.callout}>
          <path d={`M${x * side} ${y}L${labelX * side} ${labelY}`} />
          <text x={labelX * side} y={labelY}>
            {labels[part]}
          </text>
        </g>
      ),
  );
}
