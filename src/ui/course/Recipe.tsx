// A person writes clean(n) or fill(n) from cards, and tries it on five rings.

import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { CARDS, MOST_LINES, type Card } from '../../core/cards';
import type { Direction } from '../../core/position';
import { TRIAL_RINGS, lineOfCard, tryRecipe, type Trial } from '../../core/recipe';
import { linesOf, procedureOf } from '../../core/solver';
import type { Standing } from '../../store/courseTasks';
import { goOn, hintTask } from '../../store/courseWork';
import { addCard, removeCard, runTrial } from '../../store/recipe';
import { selectRushAt } from '../../store/shortcuts';
import { dispatch } from '../../store/store';
import { Caption } from '../caption/Caption';
import { handOn } from '../focus';
import type { TaskProps } from './Aid';
import captions from '../caption/Caption.module.css';
import { Notices } from '../caption/Notices';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { useCourseWords } from './courseWords';
import styles from './Recipe.module.css';

const JAMS_BEFORE_A_HINT = 2;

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
  const at = useSelect(selectRushAt);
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
  const written = cards.map((card) => lineOfCard(card, TRIAL_RINGS));
  const lines = linesOf(TRIAL_RINGS, direction);
  const amiss = lines.findIndex((line, at) => !shallow(line, written[at]));
  return amiss < 0 ? lines.length : amiss;
}

export function RecipeCaption({ standing }: TaskProps): ReactNode {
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
          <Button look="link" onClick={() => handOn(hintTask)}>
            {controls.hint}
          </Button>
        )}
      </div>
    </Caption>
  );
}

export function RecipeEditor({ standing }: TaskProps): ReactNode {
  const { recipe, next } = useCourseWords();
  const { direction, cards, trial, running } = useWriting(standing);
  const passed = trial?.jam === null;
  // The trap is the recipe's own task.
  const spare = CARDS.filter((card) => !card.startsWith('n ') || card.endsWith(direction));
  const nameOf = (card: Card): string => recipe.card(lineOfCard(card));
  function codeOf(card: Card): string {
    const { isCall, rings, direction: way } = lineOfCard(card, TRIAL_RINGS);
    return isCall ? `${procedureOf(way)}(${rings})` : recipe.ring(rings);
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
                card ? recipe.remove(line + 1, nameOf(card), codeOf(card)) : recipe.empty(line + 1)
              }
              aria-disabled={!card}
              aria-current={line === running ? 'step' : undefined}
              tabIndex={card ? undefined : -1}
              data-jams={Boolean(card && trial?.jam && trial.lines.length === line)}
              data-once
              onClick={() => card && dispatch(removeCard, line)}
            >
              <span>{card && nameOf(card)}</span> <code translate="no">{card && codeOf(card)}</code>
            </button>
          </li>
        ))}
      </ol>
      <div className={styles.cards}>
        {spare.map((card) => (
          <Button
            key={card}
            label={recipe.add(nameOf(card))}
            idle={cards.length === MOST_LINES}
            data-once
            onClick={() => dispatch(addCard, card)}
          >
            {nameOf(card)}
          </Button>
        ))}
        <Button
          main
          icon={passed ? undefined : Play}
          data-once
          onClick={() => dispatch(passed ? goOn : runTrial)}
        >
          {passed ? next : recipe.run}
        </Button>
      </div>
    </div>
  );
}
