// One page to keep in the toy's box.

import type { ReactNode } from 'react';
import { shareUrl } from '../../browser/address';
import { otherRing, turnAt } from '../../core/method';
import { moveOfRing } from '../../core/move';
import {
  DEFAULT_RINGS,
  allRings,
  fromDigits,
  type Direction,
  type Position,
} from '../../core/position';
import { linesOf } from '../../core/solver';
import type { StageName } from '../../core/stages';
import { cuesOf } from '../../toy/choreography';
import { Still, StillRing } from '../../toy/Still';
import { StillRest } from '../../toy/StillRest';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { useLearnWords } from './learnWords';
import styles from './PrintedCard.module.css';

const DIRECTIONS = ['off', 'on'] as const;
const RULE_EXAMPLE = fromDigits('110101100');
const COUNT_EXAMPLES = { off: fromDigits('101110010'), on: fromDigits('110010110') };
const PICTURED: readonly StageName[] = ['tip', 'slideUnder', 'edgewise', 'slot'];
const CUES = cuesOf(2, moveOfRing(fromDigits('11'), 1)).filter(
  ({ stage, at }) => at === 'start' && PICTURED.includes(stage.name),
);

function Example(props: { readonly position: Position; readonly children: string }): ReactNode {
  const { position, children } = props;
  const words = useWords();
  const mirrored = useSelect((state) => state.settings.mirrored);
  const label = spoken(words, DEFAULT_RINGS, position);
  return (
    <figure className={styles.example}>
      <div data-mirrored={mirrored}>
        <span>{words.toy.parts.handle}</span>
        <Still rings={DEFAULT_RINGS} {...{ position, mirrored, label }} />
        <span>{words.toy.parts.tip}</span>
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

/** A real toy has no colours, so on and off are shown by their shapes. */
function Specimens(): ReactNode {
  const { legend } = useLearnWords().card;
  const mirrored = useSelect((state) => state.settings.mirrored);
  return (
    <ul className={styles.specimens}>
      {(['on', 'off'] as const).map((side) => (
        <li key={side}>
          <div>
            <StillRing position={allRings(1, side)} mirrored={mirrored} />
          </div>
          <p>{legend[side]}</p>
        </li>
      ))}
    </ul>
  );
}

function CountExample({ direction }: { readonly direction: Direction }): ReactNode {
  const { method } = useWords();
  const { card } = useLearnWords();
  const position = COUNT_EXAMPLES[direction];
  const turn = turnAt(position, allRings(DEFAULT_RINGS, direction));
  return (
    <div>
      <p>{method.counting[direction]}</p>
      <Example position={position}>{card.count(turn)}</Example>
    </div>
  );
}

function FourLines({ direction }: { readonly direction: Direction }): ReactNode {
  const { game } = useWords();
  const lines = linesOf(DEFAULT_RINGS, direction).map((line) =>
    game[line.isCall ? 'shortcut' : 'oneRing'](line.rings, line.direction),
  );
  return (
    <p>
      <b>{game.shortcut(DEFAULT_RINGS, direction)}</b> <span>{`= ${lines.join(' → ')}`}</span>
    </p>
  );
}

export function PrintedCard(): ReactNode {
  const { method, sentences } = useWords();
  const { card, chapters } = useLearnWords();
  const mirrored = useSelect((state) => state.settings.mirrored);
  return (
    <article className={styles.card}>
      <h3>{card.title}</h3>
      <section className={styles.beside}>
        <p>{card.names}</p>
        <Specimens />
      </section>
      <section>
        <h4>{card.motionName}</h4>
        <ol className={styles.motion}>
          {CUES.map((cue, index) => (
            <li key={index}>
              <div>
                <StillRest cue={cue} mirrored={mirrored} />
              </div>
              <b>{index + 1}</b> {card.motion[index]}
            </li>
          ))}
        </ol>
        <p>{card.motionNote}</p>
      </section>
      <section className={styles.beside}>
        <div>
          <h4>{method.turns}</h4>
          <p>{sentences(method.otherRing, card.key)}</p>
        </div>
        <Example position={RULE_EXAMPLE}>{card.canMove(otherRing(RULE_EXAMPLE))}</Example>
      </section>
      <section>
        <h4>{sentences(card.whose, method.parity)}</h4>
        <div className={styles.beside}>
          {DIRECTIONS.map((direction) => (
            <CountExample key={direction} direction={direction} />
          ))}
        </div>
        <p>{card.looseNote}</p>
      </section>
      <section>
        <h4>{card.chantName}</h4>
        {card.chant.map((line, index) => (
          <p key={index} className={styles.chant}>
            {line}
          </p>
        ))}
        <p>{card.chantNote}</p>
      </section>
      <section>
        <h4>{chapters.recipe}</h4>
        <p>{card.recipeNote}</p>
        {DIRECTIONS.map((direction) => (
          <FourLines key={direction} direction={direction} />
        ))}
      </section>
      <p className={styles.address}>
        {card.address} <b translate="no">{shareUrl()}</b>
      </p>
    </article>
  );
}
