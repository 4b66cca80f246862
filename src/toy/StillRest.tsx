import type { ReactNode } from 'react';
import { Picture } from './Picture';
import { StillBox, stillScene } from './Still';
import { cameraOf } from './camera/camera';
import { closeFrame } from './camera/framing';
import type { Cue } from './choreography';
import { EXPLAINING, explainingShot } from './focus';
import { Cues } from './marks/Cues';

interface StillRestProps {
  readonly cue: Cue;
  readonly mirrored: boolean;
}

/** One rest of an explanation, with its arrows and its ghost. */
export function StillRest({ cue, mirrored }: StillRestProps): ReactNode {
  const { move, from: pose } = cue;
  const camera = cameraOf(EXPLAINING, mirrored);
  const frame = closeFrame(camera, explainingShot(move));
  const scene = stillScene({ camera, pose, frame, cue, markScale: 0.6 });
  const toy = { rings: pose.rings.length, position: move.before, move };
  return (
    <StillBox scene={scene}>
      <Picture {...toy} scene={scene} focus={{ is: 'explain', move }} Cues={Cues} still />
    </StillBox>
  );
}
