import type { ComponentProps, ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { dragTo, progressOf } from '../../browser/clock';
import { ringsMoved } from '../../core/move';
import { isOn } from '../../core/position';
import { movableRings } from '../../core/rule';
import { beginDrag, dropRing } from '../../store/moves';
import { pressPair, pressRing, pressToy } from '../../store/navigation';
import { noteTurn } from '../../store/preferences';
import { selectCounting } from '../../store/selectors';
import type { State } from '../../store/state';
import { dispatch, store } from '../../store/store';
import { Toy } from '../../toy/Toy';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { does } from '../keys/actions';
import { Button } from '../parts/Button';
import { onDemand } from '../parts/onDemand';
import { selectToy, type ToyView } from './toyView';
import styles from './ToyTable.module.css';

export const Explainer = onDemand(() => import('../../toy/marks/Inset'));
const Glance = onDemand(() => import('./Glance'));

const DRAG: ComponentProps<typeof Toy>['drag'] = {
  begin(ring) {
    dispatch(beginDrag, ring);
    // A ring that cannot move answers as it does to a press.
    if (store.getState().playback.is !== 'dragging') dispatch(pressRing, ring);
  },
  to: dragTo,
  end(made) {
    const { playback } = store.getState();
    if (made && playback.is === 'dragging') dispatch(pressRing, playback.move.ring);
    else dispatch(dropRing);
  },
};

interface ToyTableProps {
  /** The screen's own, once its code has arrived. */
  readonly toyOf?: (state: State) => Partial<ToyView>;
  readonly pageScrolls: boolean;
}

/** The toy, and what stands in its lower corners. It stays as the screens change round it. */
export function ToyTable({ toyOf, pageScrolls }: ToyTableProps): ReactNode {
  const words = useWords();
  const toy = useSelect(useShallow((state) => selectToy(state, toyOf?.(state) ?? {})));
  const { rings, position, focus, hands, tellsMovable, bracketName, onBracket, Under } = toy;
  const hasPair = useSelect(selectCounting) === 'paired' && hands === 'pulls' && rings > 1;
  const explainer = Explainer.useCode(focus.is === 'explain');
  const glance = Glance.useCode(toy.glance !== null);

  const movable = tellsMovable ? movableRings(rings, position) : null;
  const active = [toy.move, toy.pointed].flatMap((move) => (move ? ringsMoved(move) : []));
  const nameOf = (ring: number): string =>
    words.toy.ring(ring, isOn(position, ring), movable && movable.includes(ring));
  const names = toy.namedParts?.map((part) => [part, words.toy.parts[part]] as const);
  return (
    <div
      className={styles.table}
      data-mirrored={toy.mirrored}
      data-under={Boolean(Under)}
      data-focus={focus.is}
      style={{ '--rings': rings }}
    >
      <div className={styles.frame}>
        <div className={styles.toy} data-movable={tellsMovable} data-once={toy.isOnce || undefined}>
          <Toy
            {...toy}
            progress={progressOf(toy.move)}
            buttons={
              hands === 'nothing' ? null : { label: words.toy.buttons, nameOf, main: toy.isMain }
            }
            movable={
              tellsMovable === 'named' ? [] : movable?.filter((ring) => !active.includes(ring))
            }
            insetLabels={words.show.inset}
            shape={Under && 'wide'}
            explainer={explainer}
            names={names && Object.fromEntries(names)}
            bracketName={
              bracketName && onBracket
                ? { text: bracketName, label: words.toy.explain(bracketName), onPress: onBracket }
                : null
            }
            label={words.toy.label(rings, spoken(words, rings, position))}
            description={words.toy.description}
            letsPageScroll={pageScrolls}
            onPress={(ring) => dispatch(pressToy, ring)}
            onTurn={Under ? null : does(noteTurn)}
            drag={hands === 'pulls' ? DRAG : null}
          />
        </div>
        {hasPair && (
          <Button outlined className={styles.pair} label={words.toy.pair} onClick={does(pressPair)}>
            1+2
          </Button>
        )}
        {glance && toy.glance !== null && (
          <glance.default title={words.toy.glance[toy.glanceIs]} position={toy.glance} />
        )}
        {Under && <Under />}
      </div>
    </div>
  );
}
