import type { ReactNode } from 'react';
import type { GuideStep } from '../../run/steps';
import { passCheck, selectStep } from '../../store/guide/guide';
import { selectStride } from '../../store/guide/screen';
import { selectHandsFree } from '../../store/guide/handsFree';
import { selectList, selectMade, selectPosition, selectRings } from '../../store/selectors';
import { Announcer } from '../caption/Announcer';
import { Caption } from '../caption/Caption';
import { selectLoose } from '../caption/sayings';
import { dispatchAndRefocus } from '../focus';
import { arrowed, dots } from '../format';
import { useSelect, useWords } from '../hooks';
import { NoticeBox } from '../page/Notices';
import { Button } from '../parts/Button';
import { guideHeard, guideText, handsFreeText } from './guideText';
import controls from '../parts/controls.module.css';
import styles from './Guide.module.css';

/** The most moves that fit in a line on a phone. */
const MOVES_IN_A_LINE = 10;
const MOVES_AHEAD = 3;

/** A step's own moves where they fit, and for single moves the few that come next. */
function MoveLine({ call, moves: own, first }: GuideStep): ReactNode {
  const words = useWords();
  const { moves: all } = useSelect(selectList);
  const next = useSelect(selectMade) + 1;
  const looksAhead = useSelect(selectStride) === 1;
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
            <b aria-hidden>{arrowed(move)}</b>
            <span className={controls.unseen}>{words.move(move)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function CheckNotice({ onNo }: { readonly onNo: () => void }): ReactNode {
  const { guide } = useWords();
  const expected = useSelect((state) =>
    dots(selectRings(state), selectPosition(state), state.settings.mirrored),
  );
  return (
    <NoticeBox>
      <p className={styles.check}>
        <b>{guide.check}</b>
        <span className={controls.dots} aria-hidden>
          {expected}
        </span>
      </p>
      <Button variant="link" onClick={() => dispatchAndRefocus(passCheck)}>
        {guide.yes}
      </Button>
      <Button variant="link" onClick={onNo}>
        {guide.no}
      </Button>
    </NoticeBox>
  );
}

/** The step, to be read at arm's length with the real toy in both hands. */
export function GuideCaption({ voiced }: { readonly voiced: boolean }): ReactNode {
  const { guide } = useWords();
  const step = useSelect(selectStep);
  const handsFree = useSelect(selectHandsFree);
  const isLoose = useSelect(selectLoose);
  const status =
    handsFree === 'going' && !voiced ? 'silent' : handsFree !== 'finished' && handsFree;
  return (
    <>
      <Caption say={handsFree ? handsFreeText : guideText} kind="large">
        {status ? (
          <p role="status" className={styles.moves} data-status={status}>
            {guide.status[status]}
          </p>
        ) : (
          step && !isLoose && <MoveLine {...step} />
        )}
      </Caption>
      <Announcer say={guideHeard} />
    </>
  );
}
