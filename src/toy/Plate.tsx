import { memo, type ReactNode } from 'react';
import { ringNumbers } from '../core/position';
import { PLATE_Y, holeX } from './dimensions';
import { SCALE, columnX, project } from './projection';
import styles from './Toy.module.css';

const HALF_DEPTH = 0.3;
const THICKNESS = 46;

interface PlateProps {
  readonly rings: number;
  readonly mirrored: boolean;
}

export const Plate = memo(function Plate({ rings, mirrored }: PlateProps): ReactNode {
  const [left, right] = [holeX(rings) - 0.5, holeX(1) + 0.7];
  const [frontLeft, front] = project([left, PLATE_Y, HALF_DEPTH]);
  const [frontRight] = project([right, PLATE_Y, HALF_DEPTH]);
  const [backLeft, back] = project([left, PLATE_Y, -HALF_DEPTH]);
  const [backRight] = project([right, PLATE_Y, -HALF_DEPTH]);
  return (
    <g className={styles.plate}>
      <path
        className={styles.plateEnd}
        d={`M${frontRight} ${front}L${backRight} ${back}v${THICKNESS}L${frontRight} ${front + THICKNESS}z`}
      />
      <path
        className={styles.plateTop}
        d={`M${frontLeft} ${front}L${backLeft} ${back}H${backRight}L${frontRight} ${front}z`}
      />
      <path
        fill="url(#plank)"
        d={`M${frontLeft} ${front}H${frontRight}v${THICKNESS}H${frontLeft}z`}
      />
      <path className={styles.plateLip} d={`M${frontLeft + 2} ${front}H${frontRight - 1}`} />
      {ringNumbers(rings).map((ring) => (
        <ellipse
          key={ring}
          className={styles.hole}
          cx={columnX(ring, false)}
          cy={-PLATE_Y * SCALE - 1}
          rx={11}
          ry={6}
        />
      ))}
      {/* Mirrored twice, so that the numerals stay readable. */}
      <g className={styles.numerals} transform={mirrored ? 'scale(-1 1)' : undefined}>
        {ringNumbers(rings).map((ring) => (
          <text key={ring} x={columnX(ring, mirrored)} y={front + THICKNESS - 8}>
            {ring}
          </text>
        ))}
      </g>
    </g>
  );
});
