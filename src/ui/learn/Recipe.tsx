// A person writes clean(n) or fill(n) from cards, and tries it on five rings.

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CARDS, type Card, type Recipe } from '../../core/cards';
import type { Direction } from '../../core/position';
import { TRIAL_RINGS, firstLineAmiss, lineOfCard, tryRecipe, type Jam } from '../../core/recipe';
import { procedureOf } from '../../core/solver';
import { selectRushAt } from '../../store/game/shortcuts';
import { goOn } from '../../store/learn/learn';
import {
  addCard,
  allLines,
  bothWork,
  removeCard,
  runRecipe,
  seeThemRun,
  selectWritten,
} from '../../store/learn/recipe';
import { dispatch } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { useLearnWords } from './learnWords';
import styles from './Recipe.module.css';

interface Writing {
  readonly direction: Direction;
  readonly recipe: Recipe;
  readonly stage: 'writing' | 'hinted' | 'running' | 'ran';
  readonly jam: Jam | null;
  /** The line that is running, has jammed or is hinted at. */
  readonly line: number | undefined;
}

function useWriting(): Writing {
  const direction = useSelect(selectWritten);
  const recipe = useSelect(({ recipes }) => recipes[direction]);
  const verdict = useSelect(({ learn }) => learn.verdict?.is);
  const moveAt = useSelect(selectRushAt);
  const { lines, jam } = tryRecipe(direction, recipe);
  const writing = { direction, recipe, jam: null, line: undefined };
  if (verdict === 'hint')
    return { ...writing, stage: 'hinted', line: firstLineAmiss(direction, recipe) };
  if (verdict !== 'ran') return { ...writing, stage: 'writing' };
  const lineOfEachMove = lines.flatMap((moves, line) => moves.map(() => line));
  if (moveAt !== null) return { ...writing, stage: 'running', line: lineOfEachMove[moveAt] };
  return {
    ...writing,
    stage: 'ran',
    jam,
    line: jam && jam.is !== 'unfinished' ? lines.length : undefined,
  };
}

export function RecipeWords(): ReactNode {
  const { caption } = useWords();
  const { recipe: words } = useLearnWords();
  const { direction, stage, jam, line } = useWriting();
  const isDone = useSelect(({ recipes }) => bothWork(recipes));
  const atLine = (text = ''): string => (line === undefined ? text : words.atLine(line + 1, text));
  const said = {
    writing: words.how,
    running: words.how,
    hinted: atLine(words.hints[direction][line ?? 0]),
    ran: isDone && direction === 'on' ? words.bothWork : words.passes[direction],
  }[stage];
  return (
    <>
      {jam && (
        <p role="alert" className={styles.jam}>
          {atLine(jam.is === 'rule' ? caption.refusal(jam.refusal) : words.jam(jam))}
        </p>
      )}
      <p aria-live="polite">{jam ? '' : said}</p>
    </>
  );
}

export function RecipeEditor(): ReactNode {
  const { recipe: words, next } = useLearnWords();
  const { direction, recipe, stage, jam, line: current } = useWriting();
  const lines = allLines(recipe);
  const passed = stage === 'ran' && !jam;
  const onward =
    direction === 'off' ? { name: next, go: goOn } : { name: words.seeThemRun, go: seeThemRun };
  // Of the two cards for all n rings, only the recipe's own task is a tempting mistake.
  const cards = CARDS.filter((card) => !card.startsWith('n ') || card.endsWith(direction));
  const nameOf = (card: Card): string => words.card(lineOfCard(card));
  function codeOf(card: Card): string {
    const line = lineOfCard(card, TRIAL_RINGS);
    return line.isCall ? `${procedureOf(line.direction)}(${line.rings})` : words.ring(line.rings);
  }
  return (
    <div className={styles.editor}>
      <ol className={styles.lines}>
        {lines.map((card, line) => (
          <li key={line}>
            <button
              type="button"
              aria-label={
                card ? words.remove(line + 1, nameOf(card), codeOf(card)) : words.empty(line + 1)
              }
              aria-disabled={!card}
              aria-current={line === current ? 'step' : undefined}
              tabIndex={card ? undefined : -1}
              data-line={line + 1}
              onClick={() => card && dispatch(removeCard, line)}
            >
              <span>{card && nameOf(card)}</span> <code translate="no">{card && codeOf(card)}</code>
              {card && <X aria-hidden />}
            </button>
          </li>
        ))}
      </ol>
      <div className={styles.cards}>
        {cards.map((card) => (
          <Button
            key={card}
            label={words.add(nameOf(card))}
            idle={lines.every(Boolean)}
            data-once
            onClick={() => dispatch(addCard, card)}
          >
            {nameOf(card)}
          </Button>
        ))}
        <Button main data-once onClick={() => dispatch(passed ? onward.go : runRecipe)}>
          {passed ? onward.name : words.run}
        </Button>
      </div>
    </div>
  );
}
