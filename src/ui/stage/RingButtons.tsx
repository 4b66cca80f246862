import { memo, type CSSProperties, type ReactNode } from 'react';
import { isOn, ringNumbers } from '../../core/position';
import { movableRings } from '../../core/rule';
import { pressPair, pressRing } from '../../store/hands';
import {
  selectCounting,
  selectRacing,
  selectShownPosition,
  selectShownRings,
} from '../../store/selectors';
import { act } from '../../store/store';
import { SCALE, columnX, frameOf } from '../../toy/projection';
import { useSelect, useWords } from '../hooks';
import styles from './RingButtons.module.css';

interface RingButtonProps {
  readonly ring: number;
  readonly on: boolean;
  readonly label: string;
  readonly mark: 'active' | 'blocking' | 'movable' | undefined;
}

const RingButton = memo(function RingButton({ ring, on, label, mark }: RingButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      data-on={on}
      data-focus={`ring-${ring}`}
      data-mark={mark}
      onClick={() => act(pressRing, ring)}
    >
      <span>{ring}</span>
    </button>
  );
});

interface RingButtonsProps {
  /** The rings that are moving, or that should move next. */
  readonly active: readonly number[];
  readonly blocking: readonly number[];
}

export function RingButtons({ active, blocking }: RingButtonsProps): ReactNode {
  const words = useWords();
  const rings = useSelect(selectShownRings);
  const position = useSelect(selectShownPosition);
  const mirrored = useSelect((state) => state.settings.mirrored);
  const ruled = useSelect((state) => state.draft === null);
  const racing = useSelect(selectRacing);
  const pairs = useSelect((state) => selectCounting(state) === 'paired') && ruled && rings > 1;
  const movable = movableRings(rings, position);

  function markOf(ring: number): RingButtonProps['mark'] {
    if (active.includes(ring)) return 'active';
    if (blocking.includes(ring)) return 'blocking';
    return ruled && !racing && movable.includes(ring) ? 'movable' : undefined;
  }

  const buttons = ringNumbers(rings).map((ring) => {
    const on = isOn(position, ring);
    const label = words.toy.ring(ring, on, ruled ? movable.includes(ring) : null);
    return <RingButton key={ring} ring={ring} on={on} label={label} mark={markOf(ring)} />;
  });
  if (pairs) {
    buttons.push(
      <button key="pair" type="button" aria-label={words.toy.pair} onClick={() => act(pressPair)}>
        <span className={styles.pair}>1+2</span>
      </button>,
    );
  }

  // What the style sheet needs to stand each button under its post, in distances between posts.
  const frame = frameOf(rings, mirrored);
  const middle = (columnX(rings, mirrored) + columnX(pairs ? 0 : 1, mirrored)) / 2;
  const style: CSSProperties = {
    '--count': buttons.length,
    '--frame-width': frame.width / SCALE,
    '--frame-height': frame.height / SCALE,
    '--off-centre': (middle - frame.x - frame.width / 2) / SCALE,
  };
  return (
    <div role="group" aria-label={words.toy.buttons} className={styles.buttons} style={style}>
      {mirrored ? buttons.toReversed() : buttons}
    </div>
  );
}
