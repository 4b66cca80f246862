import { memo, type ReactNode } from 'react';
import { ringsMoved, type Move } from '../../core/move';
import { isOn, ringNumbers, type Position } from '../../core/position';
import { seek } from '../../store/watch';
import { selectHoldsBack, selectPlaying } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { percent } from '../format';
import { useSelect, useWords } from '../hooks';
import controls from '../parts/controls.module.css';
import { Slider } from '../parts/Slider';
import { takeHold, useScrubbing } from '../watch/useScrubbing';
import styles from './Lanes.module.css';

/** The stretches in which a ring is on. Position i lies from x = i − ½ to x = i + ½. */
function lanePath(positions: readonly Position[], ring: number, y: number): string {
  const onAt = (index: number): boolean => isOn(positions[index] ?? 0, ring);
  let path = '';
  positions.forEach((_, index) => {
    if (onAt(index) && !onAt(index - 1)) path += `M${index - 0.5} ${y + 0.86}v-.72`;
    if (onAt(index) && !onAt(index + 1)) path += `H${index + 0.5}v.72z`;
  });
  return path;
}

interface ChartProps {
  readonly rings: number;
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly revealed: number;
}

const Chart = memo(function Chart({ rings, start, moves, revealed }: ChartProps): ReactNode {
  const { numbers } = useWords();
  const shown = moves.slice(0, revealed);
  const positions = [start, ...shown.map(({ after }) => after)];
  const lanes = ringNumbers(rings);
  const movesOf = (ring: number): number =>
    shown.filter((move) => ringsMoved(move).includes(ring)).length;
  return (
    <svg
      role="img"
      aria-label={lanes.map((ring) => numbers.laneMoves(ring, movesOf(ring))).join(' ')}
      viewBox={`0 0 ${Math.max(moves.length, 0.5)} ${rings}`}
      preserveAspectRatio="none"
    >
      <path d={lanes.map((ring, lane) => lanePath(positions, ring, lane)).join('')} />
    </svg>
  );
});

export function Lanes(): ReactNode {
  const words = useWords();
  const { list, made } = useScrubbing();
  const rings = useSelect((state) => state.open.watch.route.rings);
  const start = useSelect((state) => state.open.watch.route.start);
  const holdsBack = useSelect(selectHoldsBack);
  const playing = useSelect(selectPlaying);
  const total = list.moves.length;
  const revealed = holdsBack ? made : total;
  return (
    <>
      <div className={styles.lanes} style={{ '--lanes': rings }}>
        <div className={styles.names} aria-hidden>
          {ringNumbers(rings).join('\n')}
        </div>
        <div className={styles.plot}>
          <Chart rings={rings} start={start} moves={list.moves} revealed={revealed} />
          <i style={{ left: percent(made, total) }} />
          {/* A native slider, unseen, gives the chart its pointer, touch and keyboard use. */}
          <Slider
            className={undefined}
            max={total}
            value={made}
            aria-label={words.numbers.lanesLabel}
            aria-valuetext={playing ? words.caption.playing : words.controls.progress(made, total)}
            onHold={takeHold}
            onSlide={(to) => dispatch(seek, to)}
          />
        </div>
      </div>
      <p className={controls.note}>{words.numbers.lanesHow}</p>
    </>
  );
}
