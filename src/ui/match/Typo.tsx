import type { ReactNode } from 'react';
import { MOST_RINGS } from '../../core/position';
import type { PositionError } from '../../core/typedPosition';
import { setDraftRings, takeRingCount } from '../../store/guide/matching';
import { handOn } from '../focus';
import { useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Match.module.css';

/** The size of toy that the text seems to be meant for. */
function ringsMeant(error: PositionError): number | null {
  if (error.code === 'wrongLength') return error.digits;
  if (error.code === 'ringCount') return error.rings;
  const named = error.code === 'noSuchRing' ? Number(error.ring) : 0;
  return named >= 1 && named <= MOST_RINGS ? MOST_RINGS : null;
}

export function Typo({ error }: { readonly error: PositionError }): ReactNode {
  const { match } = useWords();
  const rings = ringsMeant(error);
  const take = error.code === 'ringCount' ? takeRingCount : setDraftRings;
  return (
    <div className={styles.typo}>
      <p role="alert">{match.error(error)}</p>
      {rings !== null && (
        <Button onClick={() => handOn(take, rings)}>{match.useRings(rings)}</Button>
      )}
    </div>
  );
}
