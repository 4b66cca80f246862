import {
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Lightbulb,
  Pause,
  Play,
  RotateCcw,
} from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { uniformity } from '../../core/position';
import { SPEEDS } from '../../saved/settings';
import { selectAuto } from '../../store/speed';
import { togglePlay } from '../../store/playback';
import { selectPlaying, selectSolved } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { setDirection, setRings, setSpeed, toggleAuto } from '../../store/watch';
import { Announcer } from '../caption/Announcer';
import { classes } from '../format';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { Controls, GoalPicture } from '../page/slots';
import { Button } from '../parts/Button';
import shared from '../parts/controls.module.css';
import { RingsAndGoal } from '../parts/RingsAndGoal';
import { Slider } from '../parts/Slider';
import { ClosedTabs, Panel } from './Tabs';
import { Timeline } from './Timeline';
import styles from './Watch.module.css';
import { WatchCaption } from './WatchCaption';
import { watchHeard } from './watchText';

function Transport(): ReactNode {
  const { controls } = useWords();
  const playing = useSelect(selectPlaying);
  const solved = useSelect(selectSolved);
  return (
    <div role="group" aria-label={controls.label} className={styles.transport}>
      <ActionButton action="reset" icon={RotateCcw} />
      <ActionButton action="stepBack" icon={ChevronLeft} />
      <Button
        variant={solved ? 'outlined' : 'primary'}
        main
        className={styles.play}
        icon={playing ? Pause : Play}
        onClick={() => dispatch(togglePlay)}
      >
        {playing ? controls.pause : controls.play}
      </Button>
      <ActionButton action="stepForward" icon={ChevronRight} />
      <ActionButton action="goToEnd" icon={ChevronLast} />
    </div>
  );
}

function Speed(): ReactNode {
  const { controls } = useWords();
  const id = useId();
  const speed = useSelect((state) => state.settings.speed);
  const auto = useSelect(selectAuto);
  const speedText = controls.perMove(speed / 1000);
  return (
    <div className={classes(shared.field, styles.speed)}>
      <label htmlFor={id}>{controls.speed}</label>
      <Slider
        thin
        id={id}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed)}
        aria-valuetext={speedText}
        title={speedText}
        onSlide={(index) => dispatch(setSpeed, index)}
      />
      <Button
        variant="quiet"
        aria-pressed={auto}
        title={controls.autoDetail}
        onClick={() => dispatch(toggleAuto)}
      >
        {controls.auto}
      </Button>
    </div>
  );
}

export function WatchScreen(): ReactNode {
  const { rings, goal } = useSelect((state) => state.open.watch.route);

  return (
    <>
      <GoalPicture />
      <WatchCaption />
      <Controls>
        <div className={styles.watch}>
          <Timeline />
          <Transport />
          <ActionButton action="hint" icon={Lightbulb} className={styles.hint} />
          <div className={styles.setup}>
            <RingsAndGoal
              rings={rings}
              direction={uniformity(rings, goal)}
              onRings={(count) => dispatch(setRings, count)}
              onDirection={(direction) => dispatch(setDirection, direction)}
            />
          </div>
          <div className={styles.rest}>
            <Speed />
            <ClosedTabs place="controls" />
          </div>
        </div>
      </Controls>
      <Panel />
      <Announcer say={watchHeard} />
    </>
  );
}
