import { memo, type ReactNode } from 'react';
import { movesWithin, type Grouping } from '../../core/counting';
import { isOn, ringNumbers } from '../../core/position';
import { outlineOf, type Outline, type Part } from '../../run/outline';
import { selectPlaying, selectShowsWhy } from '../../store/selectors';
import { selectFastForward } from '../../store/speed';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { holdScrubber, releaseScrubber, seek, selectSeekableRun } from '../../store/watch';
import { percent } from '../format';
import { useSelect, useWords } from '../hooks';
import { Slider } from '../parts/Slider';
import { WhyPanel } from './panels';
import styles from './Timeline.module.css';

/** A smaller share of the run has no room for a name. */
const LEAST_NAMED_SHARE = 0.17;

/** A longer run is sampled, since it is drawn again at each wrong move. */
const MOST_COLUMNS = 600;

function selectHeldOutline(state: State): Outline {
  return outlineOf(selectSeekableRun(state));
}

/** Holds the list until the pointer lifts, wherever on the page that happens. */
function takeHold(): void {
  dispatch(holdScrubber);
  const held = new AbortController();
  function letGo(): void {
    held.abort();
    dispatch(releaseScrubber);
  }
  for (const ending of ['pointerup', 'pointercancel', 'blur']) {
    window.addEventListener(ending, letGo, { signal: held.signal });
  }
}

/** A lane for each ring, ring 1 lowest, filled over each move after which that ring is on. */
const Lanes = memo(function Lanes(props: {
  readonly list: Grouping;
  readonly rings: number;
}): ReactNode {
  const { list, rings } = props;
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

/** Every name has its room from the start, and shows once its part has begun. */
const Names = memo(function Names(props: {
  readonly outline: Outline;
  readonly begun: number;
}): ReactNode {
  const { list, parts } = props.outline;
  const words = useWords();
  const biggest = Math.max(...parts.map(({ call, first }) => (call ? 0 : first.ring)));
  function namesOf({ call, first, from, to }: Part): string[] {
    if (!call) {
      const isNamed = first.ring === biggest && !first.paired;
      return isNamed ? [words.game.oneRing(first.ring, first.direction)] : [];
    }
    if (to - from < LEAST_NAMED_SHARE * list.moves.length) return [];
    const direction = call.direction;
    return [
      words.caption.sized(words.game.shortcut(call.rings, direction), to - from),
      words.list.rowStep(call.rings, direction),
    ];
  }
  return (
    <ol className={styles.names}>
      <li style={{ flexGrow: parts[0]?.from }} />
      {parts.map((part, at) => (
        <li key={at} style={{ flexGrow: part.to - part.from }} data-begun={at < props.begun}>
          {namesOf(part).map((name) => (
            <span key={name}>{name}</span>
          ))}
        </li>
      ))}
    </ol>
  );
});

/** The Move slider, behind whose thumb the solve draws its own pattern. */
export function Timeline(): ReactNode {
  const { controls, caption } = useWords();
  const outline = useSelect(selectHeldOutline);
  const { list, parts } = outline;
  const { route, cursor } = useSelect((state) => state.open.watch);
  const playing = useSelect(selectPlaying);
  const fastForward = useSelect(selectFastForward);
  const made = movesWithin(list, cursor);
  const total = list.moves.length;
  const why = WhyPanel.useCode(useSelect(selectShowsWhy));
  const begun = parts.filter(({ from }) => from < made).length;
  return (
    <div className={styles.timeline}>
      {!why && (
        <div className={styles.laneNames} aria-hidden data-shown={made > 0}>
          {route.rings > 1 && <span>{caption.lane(route.rings)}</span>}
          <span>{caption.lane(1)}</span>
        </div>
      )}
      <div className={styles.track}>
        <div className={styles.pattern} aria-hidden data-testid="pattern">
          {why ? (
            <why.CallTimeline />
          ) : (
            <>
              <div style={{ clipPath: `inset(0 ${percent(total - made, total)} 0 0)` }}>
                <Lanes list={list} rings={route.rings} />
              </div>
              {begun > 0 && <Names outline={outline} begun={begun} />}
            </>
          )}
        </div>
        <Slider
          thin
          max={total}
          value={made}
          aria-label={controls.move}
          aria-valuetext={playing ? caption.playing : controls.counter(made, total)}
          onHold={takeHold}
          onSlide={(to) => dispatch(seek, to)}
        />
      </div>
      <p data-testid="counter" translate="no">{`${made} / ${total}`}</p>
      {fastForward > 1 && (
        <small className={styles.fastForward}>{caption.fastForward(fastForward)}</small>
      )}
    </div>
  );
}
