// A person writes clean(n) or fill(n) from cards, and tries it on five rings.

import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Direction } from '../../core/position';
import {
  CARDS,
  MOST_LINES,
  TRIAL_RINGS,
  meaningOf,
  tryRecipe,
  type Card,
  type Trial,
} from '../../core/recipe';
import { linesOf, procedureOf } from '../../core/solver';
import type { Standing } from '../../store/courseTasks';
import { goOn, hintTask } from '../../store/courseWork';
import { addCard, removeCard, runTrial } from '../../store/recipe';
import { dispatch } from '../../store/store';
import { Caption } from '../caption/Caption';
import captions from '../caption/Caption.module.css';
import { PassingLink } from '../caption/Commentary';
import { Notices } from '../caption/Notices';
import { catchFocus } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { useCourseWords } from './courseWords';
import styles from './Recipe.module.css';

const JAMS_BEFORE_A_HINT = 2;

interface RecipeProps {
  readonly standing: Standing;
}

interface Writing {
  readonly direction: Direction;
  readonly cards: readonly Card[];
  /** Null until it has been run, and while the toy is still running it. */
  readonly trial: Trial | null;
  /** The line that the toy is at. */
  readonly running: number | null;
}

function useWriting({ task: { writes: direction = 'off' } }: Standing): Writing {
  const cards = useSelect(({ progress }) => progress.recipes[direction]);
  const hasRun = useSelect(({ course }) => course.verdict?.is === 'ran');
  const at = useSelect(({ playback }) => (playback.is === 'rushing' ? playback.at : null));
  const trial = tryRecipe(direction, cards);
  const lineOfEachMove = trial.lines.flatMap((moves, line) => moves.map(() => line));
  return {
    direction,
    cards,
    trial: hasRun && at === null ? trial : null,
    running: lineOfEachMove[at ?? -1] ?? null,
  };
}

/** The first line that is not the solver's, which is the one to give a hint for. */
function firstLineAmiss({ direction, cards }: Writing): number {
  const lines = linesOf({ procedure: procedureOf(direction), rings: TRIAL_RINGS });
  const amiss = lines.findIndex(({ procedure, rings }, line) => {
    const written = cards[line] && meaningOf(cards[line]);
    if (!written || written.isCall !== (procedure !== null)) return true;
    return (
      TRIAL_RINGS - written.less !== rings ||
      procedureOf(written.direction) !== (procedure ?? procedureOf(direction))
    );
  });
  return amiss < 0 ? lines.length : amiss;
}

export function RecipeCaption({ standing }: RecipeProps): ReactNode {
  const [{ caption, controls }, { recipe }] = [useWords(), useCourseWords()];
  const writing = useWriting(standing);
  const { direction, trial } = writing;
  const hints = useSelect(({ course }) => course.verdict?.is === 'hint');
  const jam = trial?.jam;
  const said = hints
    ? recipe.hints[direction][firstLineAmiss(writing)]
    : trial
      ? recipe.passes[direction]
      : recipe.how;
  return (
    <Caption className={styles.caption}>
      <Notices />
      <div className={captions.beside}>
        <div>
          {jam && (
            <p role="alert" className={captions.refusal}>
              {jam.is === 'rule' ? recipe.jamsOn(caption.refusal(jam.refusal)) : recipe.jam(jam)}
            </p>
          )}
          <p aria-live="polite">{jam ? '' : said}</p>
        </div>
        {jam && standing.place.jams >= JAMS_BEFORE_A_HINT && (
          <PassingLink to={hintTask}>{controls.hint}</PassingLink>
        )}
      </div>
    </Caption>
  );
}

export function RecipeEditor({ standing }: RecipeProps): ReactNode {
  const { recipe, next } = useCourseWords();
  const { direction, cards, trial, running } = useWriting(standing);
  const passed = trial?.jam === null;
  // The trap is the recipe's own task.
  const spare = CARDS.filter((card) => !card.startsWith('n ') || card.endsWith(direction));
  function codeOf(card: Card): string {
    const { isCall, less, direction: way } = meaningOf(card);
    return isCall ? `${procedureOf(way)}(${TRIAL_RINGS - less})` : recipe.ring(TRIAL_RINGS);
  }
  return (
    <div className={styles.editor}>
      <h3>
        <span>{recipe.title[direction]}</span>{' '}
        <code translate="no">{`${procedureOf(direction)}(n)`}</code>{' '}
        <small>n = {TRIAL_RINGS}</small>
      </h3>
      <ol className={styles.lines}>
        {/* Keyed by place, so that the focus stays as a line is removed. */}
        {Array.from({ length: MOST_LINES }, (_, line) => cards[line]).map((card, line) => (
          <li key={line}>
            <button
              type="button"
              aria-label={
                card
                  ? recipe.remove(line + 1, `${recipe.card(meaningOf(card))} ${codeOf(card)}`)
                  : recipe.empty(line + 1)
              }
              aria-disabled={!card}
              aria-current={line === running ? 'step' : undefined}
              tabIndex={card ? undefined : -1}
              data-jams={Boolean(card && trial?.jam && trial.lines.length === line)}
              data-once
              onClick={() => card && dispatch(removeCard, line)}
            >
              <span>{card && recipe.card(meaningOf(card))}</span>{' '}
              <code translate="no">{card && codeOf(card)}</code>
            </button>
          </li>
        ))}
      </ol>
      <div className={styles.cards}>
        {spare.map((card) => (
          <Button
            key={card}
            label={recipe.add(recipe.card(meaningOf(card)))}
            idle={cards.length === MOST_LINES}
            data-once
            onClick={() => dispatch(addCard, card)}
          >
            {recipe.card(meaningOf(card))}
          </Button>
        ))}
        <Button
          ref={catchFocus}
          look="primary"
          icon={passed ? undefined : Play}
          data-main
          data-once
          onClick={() => dispatch(passed ? goOn : runTrial)}
        >
          {passed ? next : recipe.run}
        </Button>
      </div>
    </div>
  );
}
