import { memo, type ReactNode } from 'react';
import { project } from '../camera/camera';
import { PLATE_Y, holeX } from '../model/dimensions';
import { Drawn, eachCamera, type SceneProps } from '../picture/Drawn';
import { linePath } from '../picture/paths';
import styles from './Marks.module.css';

/** Just below the lowest bead. */
const DEPTH = PLATE_Y - 1.4;

interface BracketProps extends SceneProps {
  readonly highest: number;
}

/** Gathers rings 1 to `highest`, from that ring's post to the far side of ring 1. */
export const Bracket = memo(function Bracket({ scene, highest }: BracketProps): ReactNode {
  const [from, to] = [holeX(highest) - 0.2, holeX(1) + 1.15];
  const corners = [
    [from, DEPTH + 0.22, 0],
    [from, DEPTH, 0],
    [to, DEPTH, 0],
    [to, DEPTH + 0.22, 0],
  ] as const;
  return (
    <Drawn
      scene={scene}
      data-mark="bracket"
      paints={[styles.bracket]}
      subject={eachCamera}
      sketch={({ camera }) => ({ paths: [linePath(corners.map((at) => project(camera, at)))] })}
    />
  );
});
