import { useMemo, useSyncExternalStore } from 'react';
import { progressOf } from '../../browser/clock';
import type { Move } from '../../core/move';
import { restIndexAt, restsOf, stagesOf, type Stage } from '../../core/stages';
import { useWords } from '../hooks';

interface Stages {
  readonly stages: readonly Stage[];
  /** The index of the stage that the toy is in. */
  readonly at: number;
  /** What to do next, from the rest that the toy is at or has last left. */
  readonly text: string;
  readonly done: boolean;
}

export function useProgress<Value>(move: Move, read: (progress: number) => Value): Value {
  const progress = progressOf(move);
  return useSyncExternalStore(
    (changed) => progress.on('change', changed),
    () => read(progress.get()),
  );
}

/** The only thing that React renders within a move, and only when a rest is reached. */
export function useStages(move: Move): Stages {
  const { show } = useWords();
  const [stages, rests] = useMemo(() => [stagesOf(move), restsOf(move)], [move]);
  const rest = useProgress(move, (progress) => rests[restIndexAt(rests, progress)]);
  return {
    stages,
    at: stages.findIndex(({ from }) => from === rest?.stage.from),
    text: rest ? show.rest(rest, move) : '',
    done: rest?.at === 'end',
  };
}
