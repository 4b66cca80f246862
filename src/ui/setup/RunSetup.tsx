import type { ReactNode } from 'react';
import { uniformity } from '../../core/position';
import { setDirection, setRings } from '../../store/setup';
import { act } from '../../store/store';
import { useSelect } from '../hooks';
import { SetupRow } from './SetupRow';

export function RunSetup(): ReactNode {
  const rings = useSelect((state) => state.run.route.rings);
  const goal = useSelect((state) => state.run.route.goal);
  return (
    <SetupRow
      rings={rings}
      direction={uniformity(rings, goal)}
      onRings={(count) => act(setRings, count)}
      onDirection={(direction) => act(setDirection, direction)}
    />
  );
}
