import { useMemo, useSyncExternalStore } from 'react';
import { progressOf } from '../../browser/clock';
import type { Move } from '../../core/move';
import { restIndexAt, restsOf, type Rest } from '../../core/stages';

export function useProgress<Value>(move: Move | null, read: (progress: number) => Value): Value {
  const progress = progressOf(move);
  const get = (): Value => read(progress.get());
  return useSyncExternalStore((changed) => progress.on('change', changed), get, get);
}

/** The rest that a drawn move is at or has last left. It is all that React renders within a move. */
export function useRest(move: Move | null): Rest | undefined {
  const rests = useMemo(() => (move ? restsOf(move) : []), [move]);
  return useProgress(move, (progress) => rests[restIndexAt(rests, progress)]);
}
