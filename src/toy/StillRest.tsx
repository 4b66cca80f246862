import { motionValue } from 'framer-motion';
import { useMemo, type ReactNode } from 'react';
import type { Move } from '../core/move';
import { highestRingOn } from '../core/position';
import { restIndexAt, type Rest } from '../core/stages';
import { cameraOf } from './camera/camera';
import { closeFrame } from './camera/framing';
import { cuesOf } from './choreography';
import { EXPLAINING, explainingShot } from './focus';
import { Cues } from './marks/Cues';
import { Inset, type InsetLabels } from './marks/Inset';
import styles from './marks/Marks.module.css';
import { Picture } from './Picture';
import { hoopsOf, type Scene } from './picture/scene';
import { Sheet, type StillLook } from './Still';

interface StillRestProps extends StillLook {
  readonly move: Move;
  /** One of the move's own rests. */
  readonly rest: Rest;
  readonly insetLabels?: InsetLabels;
}

/** One rest of an explanation, with its arrows, its ghost and the view from the tip. */
export function StillRest(props: StillRestProps): ReactNode {
  const { move, rest, mirrored = false, label, insetLabels } = props;
  const rings = Math.max(highestRingOn(move.before), move.ring + 1);
  const scene = useMemo(() => {
    const cues = cuesOf(rings, move);
    const cue = cues[restIndexAt(cues, rest.progress)];
    if (!cue) throw new RangeError('Not a rest of this move');
    const camera = cameraOf(EXPLAINING, mirrored);
    const frame = closeFrame(camera, explainingShot(move));
    const pose = cue.from;
    return motionValue<Scene>({
      camera,
      pose,
      hoops: hoopsOf(pose, camera),
      frame,
      markScale: 0.6,
      cue,
    });
  }, [rings, move, rest.progress, mirrored]);
  return (
    <div className={styles.stillRest}>
      <Sheet scene={scene} label={label}>
        <Picture
          {...{ scene, rings, move }}
          position={move.before}
          focus={{ is: 'explain', move }}
          cues={<Cues scene={scene} />}
          still
        />
      </Sheet>
      <Inset scene={scene} mirrored={mirrored} labels={insetLabels} />
    </div>
  );
}
