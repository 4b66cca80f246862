import { Check, ChevronLeft, ChevronRight, Pause, Play, ZoomIn } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Move } from '../../core/move';
import { confirmShown } from '../../store/guide/guide';
import { pause, selectUnconfirmed } from '../../store/playback';
import { stopShowing } from '../../store/showHow';
import type { ShowHow } from '../../store/state';
import { dispatch } from '../../store/store';
import { Caption } from '../caption/Caption';
import { useProgress, useStages } from '../caption/useStages';
import { classes } from '../format';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { Controls } from '../page/slots';
import { Button } from '../parts/Button';
import { playShown } from './stepping';
import caption from '../caption/Caption.module.css';
import controls from '../parts/controls.module.css';
import styles from './Show.module.css';

/** Steps through a move's stages when it is close, and otherwise through the moves of a step. */
function Stepper({ showing, move }: { readonly showing: ShowHow; readonly move: Move }): ReactNode {
  const words = useWords();
  const { show, guide } = words;
  const { call, moves, at, isClose, playsAll } = showing;
  const stage = useStages(move);
  const unmoved = useProgress(move, (progress) => progress === 0);
  const reducedMotion = useSelect((state) => state.reducedMotion);
  const confirms = useSelect((state) => state.screen === 'guide');
  const unconfirmed = useSelect(selectUnconfirmed);
  const [back, on, plays, isLast] = isClose
    ? (['previousStage', 'nextStage', showing.running, stage.done] as const)
    : (['previousMove', 'nextMove', playsAll, at === moves.length - 1] as const);
  const lead = isClose
    ? [words.move(move), show.count(stage.at + 1, stage.stages.length)]
    : [call && guide.step(call.rings, call.direction), show.moveOf(at + 1, moves.length)];
  // What plays by itself is not announced, but for a stage that was asked for.
  const isQuiet = playsAll || (isClose && plays && showing.stretch.to === 1);

  return (
    <>
      <Caption size="large">
        <p className={caption.lead}>{lead.join(' · ')}</p>
        <p className={caption.stage} aria-live={isQuiet ? 'off' : 'polite'}>
          {isClose ? stage.text : playsAll ? words.caption.doing(move) : words.move(move)}
        </p>
        {confirms && at > unconfirmed && !playsAll && (
          <p className={caption.detail}>{show.confirms(unconfirmed + 1, at + 1)}</p>
        )}
      </Caption>
      <Controls>
        <div className={controls.tools}>
          <ActionButton action={back} icon={ChevronLeft} idle={isClose ? unmoved : at === 0} />
          {!reducedMotion && (
            <Button
              variant="stacked"
              className={styles.play}
              icon={plays ? Pause : Play}
              onClick={plays ? () => dispatch(pause) : playShown}
            >
              {plays ? words.controls.pause : show.watch}
            </Button>
          )}
          <ActionButton
            key={on}
            action={on}
            main
            variant="stacked"
            icon={ChevronRight}
            idle={isLast}
          />
          {!isClose && <ActionButton action="lookClosely" icon={ZoomIn} />}
        </div>
        <div className={classes(controls.row, styles.leave)}>
          <Button variant={confirms ? 'quiet' : 'primary'} onClick={() => dispatch(stopShowing)}>
            {words.close}
          </Button>
          {confirms && (
            <Button
              variant="primary"
              icon={Check}
              idle={playsAll}
              data-once
              onClick={() => dispatch(confirmShown)}
            >
              {guide.done}
            </Button>
          )}
        </div>
      </Controls>
    </>
  );
}

export default function ShowScreen(): ReactNode {
  const showing = useSelect((state) => state.playback);
  const move = showing.is === 'showing' && showing.moves[showing.at];
  return move && <Stepper showing={showing} move={move} />;
}
