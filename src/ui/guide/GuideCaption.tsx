import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Words } from '../../i18n/en';
import type { Instruction } from '../../run/steps';
import { passCheck, selectChecks, selectStep, selectStride } from '../../store/guide';
import { selectHandsFree } from '../../store/handsFree';
import { lookClosely, showHow } from '../../store/help';
import { openLost } from '../../store/navigation';
import {
  selectList,
  selectMade,
  selectPosition,
  selectRings,
  selectRun,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { Caption } from '../caption/Caption';
import captions from '../caption/Caption.module.css';
import { selectLoose, settledText } from '../caption/captionText';
import { Notices, selectHasNotice } from '../caption/Notices';
import { arrowed, classes, dots } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import styles from './Guide.module.css';
import { guideText } from './guideText';
import { Pace } from './HandsFree';

/** So many moves fit in a line on a phone. */
const MOVES_IN_A_LINE = 10;
const MOVES_AHEAD = 3;

/** The loose bar and the count take two lines, and so this one's room. */
function selectSaysMore(state: State): boolean {
  const { route, cursor } = selectRun(state);
  return selectLoose(state) || cursor === route.detour.length;
}

/** A step's own moves where they fit, and for single moves the few that come next. */
function MoveLine({ call, moves: own, first }: Instruction): ReactNode {
  const words = useWords();
  const { moves: all } = useSelect(selectList);
  const next = useSelect(selectMade) + 1;
  const looksAhead = useSelect((state) => selectStride(state) === 1 && !selectSaysMore(state));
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
      <Button look="link" onClick={() => dispatch(passCheck)}>
        {guide.yes}
      </Button>
      <Button look="link" onClick={() => dispatch(openLost)}>
        {guide.no}
      </Button>
    </div>
  );
}

function leadText(state: State, words: Words, voiced: boolean): string {
  const { guide } = words;
  const handsFree = selectHandsFree(state);
  if (!selectStep(state)) return '';
  if (!handsFree) return selectMade(state) === 0 ? guide.noForce : settledText(state, words);
  if (handsFree === 'paused') return guide.tapToGoOn;
  return voiced ? guide.tapToPause : guide.noVoice;
}

function Lead({ voiced }: { readonly voiced: boolean }): ReactNode {
  const words = useWords();
  const lead = useSelect((state) => leadText(state, words, voiced));
  const handsFree = useSelect(selectHandsFree);
  return (
    <div className={classes(captions.lead, styles.lead)}>
      <p data-paused={handsFree === 'paused'} role={handsFree ? 'status' : undefined}>
        {lead}
      </p>
      {lead === words.guide.noForce && (
        <Button look="link" onClick={() => dispatch((state) => lookClosely(showHow(state)))}>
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
  const noticed = useSelect(selectHasNotice);
  const handsFree = useSelect(selectHandsFree);
  return (
    <Caption size="large" className={handsFree ? styles.paced : undefined}>
      {checks ? <Check /> : !noticed && <Lead voiced={voiced} />}
      {handsFree === 'waiting' ? (
        <p className={styles.waiting}>{words.guide.waiting}</p>
      ) : (
        <>
          <p className={step ? styles.instruction : styles.finish}>{instruction}</p>
          {!(checks && step?.call) && (
            <p className={captions.detail}>
              {handsFree && step?.call
                ? words.guide.stepDetail(step.moves.length, step.first)
                : detail}
            </p>
          )}
        </>
      )}
      <Notices>{step && !handsFree && (!checks || step.call) && <MoveLine {...step} />}</Notices>
      {handsFree && !checks && !noticed && <Pace />}
    </Caption>
  );
}
