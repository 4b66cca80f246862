import type { ReactNode } from 'react';
import { ringsMoved, type Move } from '../../core/move';
import { ringNumbers } from '../../core/position';
import { ringsInTheWay, type Refusal } from '../../core/rule';
import { isExplaining, type Focus } from '../focus';
import { obstacleOf } from '../model/obstacle';
import type { SceneProps } from '../picture/Drawn';
import type { Finish } from '../picture/Wire';
import { Arrow } from './Arrow';
import { Badge, type Sign } from './Badge';
import { Callouts, type Part } from './Callouts';
import { Spotlight } from './Spotlight';
import { Tag, type Berth } from './Tag';

interface MarksProps extends SceneProps {
  readonly rings: number;
  readonly finishOf: (ring: number) => Finish;
  readonly focus: Focus;
  readonly pointed: Move | null;
  readonly refusal: Refusal | null;
  readonly names: Partial<Record<Part, string>> | null;
}

/** All that is drawn over the toy. An explanation shows only its own marks. */
export function Marks(props: MarksProps): ReactNode {
  const { scene, finishOf, focus, names } = props;
  const pointed = isExplaining(focus) ? null : props.pointed;
  const refusal = focus.is === 'obstacle' ? focus.refusal : props.refusal;
  const shown = ringNumbers(props.rings).filter((ring) => finishOf(ring) !== 'faded');

  function berthOf(ring: number): Berth {
    if (focus.is !== 'explain') return 'below';
    return ring === focus.move.ring ? 'behind' : 'ahead';
  }
  function signOf(ring: number): Sign | null {
    if (refusal && ringsInTheWay(refusal).includes(ring)) return 'blocking';
    return pointed && ringsMoved(pointed).includes(ring) ? pointed.direction : null;
  }

  return (
    <>
      {focus.is === 'explain' && <Arrow scene={scene} direction={focus.move.direction} />}
      {focus.is === 'obstacle' && <Spotlight scene={scene} obstacle={obstacleOf(focus.refusal)} />}
      {shown.map((ring) => (
        <Tag key={ring} scene={scene} ring={ring} finish={finishOf(ring)} berth={berthOf(ring)} />
      ))}
      {names && <Callouts scene={scene} names={names} />}
      {shown.map((ring) => {
        const sign = signOf(ring);
        return sign && <Badge key={ring} scene={scene} ring={ring} sign={sign} />;
      })}
    </>
  );
}
