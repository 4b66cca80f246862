import { useMemo, useSyncExternalStore } from 'react';
import { onProgress, progress } from '../../browser/clock';
import type { Move } from '../../core/move';
import { selectRings } from '../../store/selectors';
import { choreograph, stageIndexAt } from '../../toy/choreography';
import { useSelect, useWords } from '../hooks';

interface Stages {
  readonly stages: ReturnType<typeof choreograph>['stages'];
  /** The index of the stage that the toy is in, and the words for it. */
  readonly at: number;
  readonly text: string;
}

/** The only thing that React renders within a move, and only when the stage changes. */
export function useStages(move: Move): Stages {
  const { show } = useWords();
  const rings = useSelect(selectRings);
  const { stages } = useMemo(() => choreograph(rings, move), [rings, move]);
  const at = useSyncExternalStore(onProgress, () => stageIndexAt(stages, progress.get()));
  const stage = stages[at]?.stage;
  return { stages, at, text: stage ? show.stage(stage, move) : '' };
}
