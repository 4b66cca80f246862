import type { ReactNode } from 'react';
import { ringsMoved } from '../../core/move';
import { isOn, ringNumbers } from '../../core/position';
import { movableRings } from '../../core/rule';
import { selectAided } from '../../store/game';
import { pressPair, selectTakesHandMoves } from '../../store/moves';
import {
  selectCounting,
  selectHoldsBack,
  selectMatching,
  selectPlaying,
  selectRings,
} from '../../store/selectors';
import { dispatch } from '../../store/store';
import type { RingButton, RingButtons } from '../../toy/hands/Buttons';
import { useSelect, useWords } from '../hooks';
import type { ToyView } from './picture';
import styles from './ToyTable.module.css';

/** What the numerals say and show as buttons, in their order on the screen. */
export function useRingButtons(toy: ToyView): RingButtons | null {
  const { rings, position } = toy;
  const words = useWords();
  const tellsMovable = useSelect((state) => selectAided(state) && !selectMatching(state));
  const marksMovable = useSelect(
    (state) => selectTakesHandMoves(state) && !selectPlaying(state) && !selectHoldsBack(state),
  );
  // In a game the rings are the main control.
  const areMain = useSelect(({ screen }) => screen === 'game' || screen === 'learn');
  if (!toy.buttons) return null;
  const active = toy.move ?? toy.pointed;
  const movable = movableRings(rings, position);

  function markOf(ring: number): RingButton['mark'] {
    if (active && ringsMoved(active).includes(ring)) return 'active';
    return tellsMovable && marksMovable && movable.includes(ring) ? 'movable' : undefined;
  }

  const each = ringNumbers(rings).map((ring) => ({
    ring,
    label: words.toy.ring(ring, isOn(position, ring), tellsMovable ? movable.includes(ring) : null),
    mark: markOf(ring),
    main: areMain && ring === 1,
  }));
  return { label: words.toy.buttons, each: toy.mirrored ? each.toReversed() : each };
}

export function PairButton(): ReactNode {
  const { toy } = useWords();
  const paired = useSelect(
    (state) =>
      selectCounting(state) === 'paired' && !selectMatching(state) && selectRings(state) > 1,
  );
  if (!paired) return null;
  return (
    <button
      type="button"
      className={styles.pair}
      aria-label={toy.pair}
      onClick={() => dispatch(pressPair)}
    >
      <span>1+2</span>
    </button>
  );
}
