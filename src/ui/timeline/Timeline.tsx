import { FastForward } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { movesWithin, type Grouping } from '../../core/counting';
import { isOn, ringNumbers } from '../../core/position';
import { callName } from '../../core/solver';
import type { Outline } from '../../run/outline';
import { selectRings, selectRun } from '../../store/selectors';
import { percent } from '../format';
import { useSelect, useWords } from '../hooks';
import styles from './Timeline.module.css';

/** A smaller share of the run has no room for a name. */
const LEAST_NAMED_SHARE = 0.19;
/** A longer run is sampled, since it is drawn again at each wrong move. */
const MOST_COLUMNS = 600;

/** A lane for each ring, ring 1 lowest, filled over each move after which that ring is on. */
const Lanes = memo(function Lanes({ list }: { readonly list: Grouping }): ReactNode {
  const rings = useSelect(selectRings);
  const moves = list.moves.filter(
    (_, at) => at % Math.ceil(list.moves.length / MOST_COLUMNS) === 0,
  );
  let path = '';
  for (const [lane, ring] of ringNumbers(rings).entries()) {
    const onAt = (index: number): boolean => isOn(moves[index]?.after ?? 0, ring);
    moves.forEach((_, index) => {
      if (onAt(index) && !onAt(index - 1)) path += `M${index} ${lane + 0.8}v-.7`;
      if (onAt(index) && !onAt(index + 1)) path += `H${index + 1}v.7z`;
    });
  }
  return (
    <svg viewBox={`0 0 ${moves.length} ${rings}`} preserveAspectRatio="none">
      <path d={path} />
    </svg>
  );
});

interface PartsProps {
  readonly outline: Outline;
  /** The index of the part under way, where the parts are shown as calls in place of the lanes. */
  readonly callAt?: number;
}

/** The run's biggest parts, each as wide as its moves. */
const Parts = memo(function Parts({ outline: { list, parts }, callAt }: PartsProps): ReactNode {
  const { game, moves } = useWords();
  const total = list.moves.length;
  return (
    <ol className={callAt === undefined ? styles.names : styles.calls}>
      {parts.map(({ call, from, to }, at) => {
        const named = to - from >= LEAST_NAMED_SHARE * total && call;
        return (
          <li
            key={at}
            style={{ left: percent(from, total), width: percent(to - from, total) }}
            data-procedure={call?.procedure}
            data-under-way={at === callAt}
          >
            {named &&
              (callAt === undefined
                ? game.shortcut(named.rings, named.direction)
                : `${callName(named)} · ${moves(to - from)}`)}
          </li>
        );
      })}
    </ol>
  );
});

interface CounterProps {
  readonly outline: Outline;
  readonly timesFaster?: number;
}

function useMade({ list }: Outline): number {
  return useSelect((state) => movesWithin(list, selectRun(state).cursor));
}

export function Counter({ outline, timesFaster = 1 }: CounterProps): ReactNode {
  const { caption } = useWords();
  return (
    <div className={styles.counter} translate="no">
      <p data-testid="counter">
        <b>{useMade(outline)}</b>
        <span>{` / ${outline.list.moves.length}`}</span>
      </p>
      {timesFaster > 1 && (
        <p title={caption.fastForward}>
          <FastForward role="img" aria-label={caption.fastForward} />
          <span>{`×${timesFaster}`}</span>
        </p>
      )}
    </div>
  );
}

interface TimelineProps extends PartsProps {
  /** The slider, where there is one. */
  readonly children?: ReactNode;
}

/** The whole run from left to right, over which the solve draws its own pattern. */
export function Timeline({ outline, callAt, children }: TimelineProps): ReactNode {
  const { caption } = useWords();
  const { list } = outline;
  const showsCalls = callAt !== undefined;
  const rings = useSelect(selectRings);
  const made = useMade(outline);
  const rest = percent(list.moves.length - made, list.moves.length);
  return (
    <div className={styles.timeline}>
      {!showsCalls && (
        <div className={styles.laneNames} aria-hidden>
          <span>{rings > 1 && caption.lane(rings)}</span>
          <span>{caption.lane(1)}</span>
        </div>
      )}
      <div className={styles.way}>
        <div className={styles.pattern} aria-hidden data-testid="pattern">
          <div>{!showsCalls && <Lanes list={list} />}</div>
          <div style={{ clipPath: `inset(0 ${rest} 0 0)` }}>
            {!showsCalls && <Lanes list={list} />}
          </div>
          <Parts outline={outline} callAt={callAt} />
        </div>
        {children}
      </div>
    </div>
  );
}
