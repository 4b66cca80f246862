import type { ReactNode } from 'react';
import type { Move } from '../../core/move';
import { isFinished } from '../../store/run';
import { selectMotion } from '../../store/selectors';
import { FASTEST_NARRATED_PACE } from '../../store/settings';
import { setRings } from '../../store/setup';
import type { State } from '../../store/state';
import { act } from '../../store/store';
import { focusFirst } from '../focus';
import { classes } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Caption.module.css';
import { detailText, headlineText, refusalText } from './captionText';
import { useStageText } from './useStageText';

const FIRST_TIME_RINGS = 3;

/** The move in motion, when there is time to read the name of each stage. */
function selectNarrated(state: State): Move | null {
  const motion = selectMotion(state);
  const unhurried = state.phase === 'held' || state.settings.pace >= FASTEST_NARRATED_PACE;
  return motion && (unhurried || motion.demonstrated) ? motion.move : null;
}

function selectSuggestsFewer({ mode, bests, run, feedback, lesson }: State): boolean {
  const firstTime = mode === 'try' && bests.length === 0 && run.byHand.length === 0;
  return (
    firstTime && run.route.rings > FIRST_TIME_RINGS && !isFinished(run) && !feedback && !lesson
  );
}

function StageText({ move }: { readonly move: Move }): ReactNode {
  return useStageText(move);
}

function startSmall(): void {
  act(setRings, FIRST_TIME_RINGS);
  focusFirst('ring-1');
}

function Detail(): ReactNode {
  const words = useWords();
  const narrated = useSelect(selectNarrated);
  const suggestsFewer = useSelect(selectSuggestsFewer);
  const detail = useSelect((state) => detailText(state, words));
  if (narrated) return <StageText move={narrated} />;
  if (!suggestsFewer) return detail;
  return (
    <Button look="link" onClick={startSmall}>
      {words.trying.suggestion}
    </Button>
  );
}

export function Caption(): ReactNode {
  const words = useWords();
  const large = useSelect((state) => state.mode === 'follow');
  const headline = useSelect((state) => headlineText(state, words));
  const refusal = useSelect((state) => refusalText(state, words));
  const demonstrated = useSelect((state) => selectMotion(state)?.demonstrated);
  return (
    <div className={classes(styles.caption, large && styles.large)} data-testid="caption">
      {refusal ? (
        <p role="alert" className={styles.refusal}>
          {refusal}
        </p>
      ) : (
        <>
          <p className={styles.headline}>{headline}</p>
          <p className={styles.detail} aria-live={demonstrated ? 'polite' : 'off'}>
            <Detail />
          </p>
        </>
      )}
    </div>
  );
}
