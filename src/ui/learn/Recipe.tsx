// A person writes clean(n) or fill(n) from cards, and tries it on five rings.

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CARDS, MOST_LINES, type Card } from '../../core/cards';
import { TRIAL_RINGS, lineOfCard } from '../../core/recipe';
import { procedureOf } from '../../core/solver';
import { addCard, removeCard, selectRecipe, selectWritten } from '../../store/learn/recipe';
import { dispatchAndRefocus } from '../focus';
import { useIsLaptop, useSelect } from '../hooks';
import { does } from '../keys/actions';
import { Button } from '../parts/Button';
import { useLearnWords } from './learnWords';
import { selectLitLine } from './recipeText';
import styles from './Learn.module.css';

/** `children` end the panel. */
export function RecipeEditor({ children }: { readonly children: ReactNode }): ReactNode {
  const { recipe: words } = useLearnWords();
  const direction = useSelect(selectWritten);
  const recipe = useSelect(selectRecipe);
  const isLaptop = useIsLaptop();
  const lit = useSelect(selectLitLine);
  const lines = recipe.includes(null) || recipe.length === MOST_LINES ? recipe : [...recipe, null];
  // Of the two cards for all n rings, only the recipe's own task is a tempting mistake.
  const cards = CARDS.filter((card) => !card.startsWith('n ') || card.endsWith(direction));
  const nameOf = (card: Card): string => words.card(lineOfCard(card));
  const tintOf = (card: Card): string => procedureOf(lineOfCard(card).direction);
  function codeOf(card: Card): string {
    const line = lineOfCard(card, TRIAL_RINGS);
    return line.isCall ? `${procedureOf(line.direction)}(${line.rings})` : words.ring(line.rings);
  }
  return (
    <section className={styles.editor} aria-label={words.title[direction]}>
      <h3>{words.title[direction]}</h3>
      <ol className={styles.lines}>
        {lines.map((card, line) => (
          <li key={line} aria-current={line === lit ? 'step' : undefined}>
            {card ? (
              <button
                type="button"
                aria-label={words.remove(line + 1, nameOf(card), codeOf(card))}
                data-procedure={tintOf(card)}
                data-once
                onClick={() => dispatchAndRefocus(removeCard, line)}
              >
                <span>{nameOf(card)}</span> <code translate="no">{codeOf(card)}</code>
                <X aria-hidden />
              </button>
            ) : (
              <p>{words.empty}</p>
            )}
          </li>
        ))}
      </ol>
      <div className={styles.cards}>
        {cards.map((card) => (
          <Button
            key={card}
            label={words.add(nameOf(card))}
            idle={!lines.includes(null)}
            data-procedure={tintOf(card)}
            data-once
            onClick={does(addCard, card)}
          >
            {isLaptop ? nameOf(card) : words.brief(nameOf(card))}
          </Button>
        ))}
      </div>
      {children}
    </section>
  );
}
