import { useMemo, useSyncExternalStore } from 'react';
import { onProgress, progress } from '../../browser/clock';
import type { Move } from '../../core/move';
import { choreograph } from '../../toy/choreography';
import { useSelect, useWords } from '../hooks';

/** The only thing that React renders within a move, and only when the stage changes. */
export function useStageText(move: Move): string {
  const { caption } = useWords();
  const rings = useSelect((state) => state.run.route.rings);
  const { stageAt } = useMemo(() => choreograph(rings, move), [rings, move]);
  return useSyncExternalStore(onProgress, () =>
    progress.get() === 1
      ? caption.afterward
      : caption.stage(stageAt(progress.get()), move.direction),
  );
}
