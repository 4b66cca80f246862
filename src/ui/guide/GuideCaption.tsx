import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Instruction } from '../../run/steps';
import { passCheck, selectChecks, selectStep, selectStride } from '../../store/guide/guide';
import { selectHandsFree } from '../../store/guide/handsFree';
import { openLost } from '../../store/navigation';
import { selectList, selectMade, selectPosition, selectRings } from '../../store/selectors';
import { lookClosely, showHow } from '../../store/showHow';
import { dispatch } from '../../store/store';
import { Caption } from '../caption/Caption';
import { selectLoose, settledText } from '../caption/captionText';
import { arrowed, classes, dots } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { guideText } from './guideText';
import { Pace } from './HandsFree';
import captions from '../caption/Caption.module.css';
import controls from '../parts/controls.module.css';
import styles from './Guide.module.css';

/** The most moves that fit in a line on a phone. */
const MOVES_IN_A_LINE = 10;
const MOVES_AHEAD = 3;

/** A step's own moves where they fit, and for single moves the few that come next. */
function MoveLine({ call, moves: own, first }: Instruction): ReactNode {
  const words = useWords();
  const { moves: all } = useSelect(selectList);
  const next = useSelect(selectMade) + 1;
  const looksAhead = useSelect((state) => selectStride(state) === 1 && !selectLoose(state));
  const moves = call ? own : all.slice(next, looksAhead ? next + MOVES_AHEAD : next);
  if (moves.length === 0) return null;
  if (moves.length > MOVES_IN_A_LINE)
    return <p className={styles.moves}>{words.guide.stepDetail(moves.length, first)}</p>;
  return (
    <div className={styles.moves}>
      {!call && <span>{words.guide.after}</span>}
      <ol>
        {moves.map((move, index) => (
          <li key={index}>
            <span aria-hidden>{arrowed(move)}</span>
            <span className={controls.unseen}>{words.move(move)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Check(): ReactNode {
  const { guide } = useWords();
  const expected = useSelect((state) =>
    dots(selectRings(state), selectPosition(state), state.settings.mirrored),
  );
  return (
    <div className={styles.check}>
      <p>
        <b>{guide.check}</b>
        <span className={controls.dots} aria-hidden>
          {expected}
        </span>
      </p>
      <Button variant="link" onClick={() => dispatch(passCheck)}>
        {guide.yes}
      </Button>
      <Button variant="link" onClick={() => dispatch(openLost)}>
        {guide.no}
      </Button>
    </div>
  );
}

function HandsFreeLead({ voiced }: { readonly voiced: boolean }): ReactNode {
  const { guide } = useWords();
  const handsFree = useSelect(selectHandsFree);
  const isGoing = handsFree === 'going';
  const going = voiced ? guide.tapToPause : guide.noVoice;
  const stopped = handsFree === 'voiceFailed' ? guide.voiceFailed : guide.tapToGoOn;
  return (
    <p className={captions.lead} data-paused={!isGoing} role="status">
      {isGoing ? going : stopped}
    </p>
  );
}

/** At first the way to the hand motion, and later the rings that are done. */
function Lead(): ReactNode {
  const words = useWords();
  const isFirst = useSelect((state) => selectMade(state) === 0 && selectStep(state) !== null);
  const settled = useSelect((state) => (selectStep(state) ? settledText(state, words) : ''));
  return (
    <div className={classes(captions.lead, styles.lead)}>
      <p>{isFirst ? words.guide.noForce : settled}</p>
      {isFirst && (
        <Button variant="link" onClick={() => dispatch((state) => lookClosely(showHow(state)))}>
          {words.guide.handMotion}
        </Button>
      )}
    </div>
  );
}

/** The step, to be read at arm's length with the real toy in both hands. */
export function GuideCaption({ voiced }: { readonly voiced: boolean }): ReactNode {
  const words = useWords();
  const step = useSelect(selectStep);
  const [instruction, detail] = useSelect(useShallow((state) => guideText(state, words)));
  const checks = useSelect(selectChecks);
  const isLoose = useSelect(selectLoose);
  const handsFree = useSelect(selectHandsFree);
  return (
    <Caption size="large" className={handsFree ? styles.paced : undefined}>
      {checks ? <Check /> : handsFree ? <HandsFreeLead voiced={voiced} /> : <Lead />}
      {handsFree === 'waiting' ? (
        <p className={styles.waiting}>{words.guide.waiting}</p>
      ) : (
        <>
          <p className={step ? styles.instruction : styles.finish}>{instruction}</p>
          {!(checks && step?.call) && (
            <p className={captions.detail}>
              {handsFree && step?.call && !isLoose
                ? words.guide.stepDetail(step.moves.length, step.first)
                : detail}
            </p>
          )}
        </>
      )}
      {step && !handsFree && (!checks || step.call) && <MoveLine {...step} />}
      {handsFree && !checks && <Pace />}
    </Caption>
  );
}
