import { useState, type ReactNode } from 'react';
import { timeOf } from '../../core/auto';
import { movesWithin } from '../../core/counting';
import { outlineOf, type Outline } from '../../run/outline';
import { SPEEDS } from '../../saved/settings';
import { selectMoveIndex, selectPlaying, selectRun } from '../../store/selectors';
import { selectAuto, selectDurations, selectFastForward } from '../../store/speed';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { selectLine } from '../../store/watch/lines';
import {
  holdScrubber,
  releaseScrubber,
  seek,
  selectSeekableRun,
  selectShowsWhy,
  setSpeed,
  toggleAuto,
} from '../../store/watch/watch';
import { clockTime } from '../format';
import { useIsLaptop, useSelect, useWords } from '../hooks';
import { does } from '../keys/actions';
import { Button } from '../parts/Button';
import { Field } from '../parts/Field';
import { Slider } from '../parts/Slider';
import { Counter, Timeline } from '../timeline/Timeline';

function selectHeldOutline(state: State): Outline {
  return outlineOf(selectSeekableRun(state));
}

function selectPartUnderWay(state: State): number {
  const stack = selectLine(state)?.stack;
  return selectHeldOutline(state).parts.findIndex(({ call, to }) =>
    stack ? stack.some((placed) => placed.call === call) : selectMoveIndex(state) < to,
  );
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

function Scrubber(): ReactNode {
  const { controls, caption } = useWords();
  const outline = useSelect(selectHeldOutline);
  const made = useSelect((state) => movesWithin(outline.list, selectRun(state).cursor));
  const total = outline.list.moves.length;
  const playing = useSelect(selectPlaying);
  const callAt = useSelect(selectPartUnderWay);
  const showsWhy = useSelect(selectShowsWhy);
  const isLaptop = useIsLaptop();
  return (
    <Timeline outline={outline} callAt={showsWhy && isLaptop ? callAt : undefined}>
      <Slider
        max={total}
        value={made}
        aria-label={controls.move}
        aria-valuetext={playing ? caption.playing : controls.counter(made, total)}
        onHold={takeHold}
        onSlide={(to) => dispatch(seek, to)}
      />
    </Timeline>
  );
}

export function WatchCounter(): ReactNode {
  return (
    <Counter outline={useSelect(selectHeldOutline)} timesFaster={useSelect(selectFastForward)} />
  );
}

export function Speed(): ReactNode {
  const { controls } = useWords();
  const speed = useSelect((state) => state.settings.speed);
  const auto = useSelect(selectAuto);
  // Under Auto few moves take the same time, so the whole run's is given.
  const wholeMs = timeOf(useSelect(selectDurations));
  const text = auto ? controls.inAll(clockTime(wholeMs / 1000)) : controls.perMove(speed / 1000);
  return (
    <Field
      label={controls.speed}
      max={SPEEDS.length - 1}
      value={SPEEDS.indexOf(speed)}
      aria-valuetext={text}
      title={text}
      onSlide={(index) => dispatch(setSpeed, index)}
    >
      <Button aria-pressed={auto} title={controls.autoDetail} onClick={does(toggleAuto)}>
        {controls.auto}
      </Button>
    </Field>
  );
}

/** A phone has no room for Speed among the tools, so there it changes places with the timeline. */
export function Track(): ReactNode {
  const { controls, close } = useWords();
  const [opened, setOpened] = useState(false);
  const isLaptop = useIsLaptop();
  const showsSpeed = opened && !isLaptop;
  return (
    <>
      {showsSpeed ? <Speed /> : <Scrubber />}
      {!showsSpeed && <WatchCounter />}
      {!isLaptop && (
        <Button outlined aria-expanded={opened} data-once onClick={() => setOpened(!opened)}>
          {opened ? close : controls.speed}
        </Button>
      )}
    </>
  );
}
