import type { ComponentProps, ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { dragTo, progress } from '../../browser/clock';
import { ringsMoved } from '../../core/move';
import { isOn, ringsOn } from '../../core/position';
import { movableRings } from '../../core/rule';
import { selectAided } from '../../store/game';
import { selectTogglesVoice, toggleHandsFree } from '../../store/handsFree';
import { beginDrag, dropRing, pressPair, selectTakesHandMoves } from '../../store/moves';
import { noteTurn } from '../../store/preferences';
import { selectCounting, selectMatching, selectPlaying } from '../../store/selectors';
import { dispatch, store } from '../../store/store';
import { Toy } from '../../toy/Toy';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { does, pressOnToy } from '../keys/actions';
import { selectFocus, selectToy } from './picture';
import { ViewButtons } from './ViewButtons';
import styles from './ToyTable.module.css';

const DRAG: ComponentProps<typeof Toy>['drag'] = {
  begin(ring) {
    dispatch(beginDrag, ring);
    // A ring that cannot move answers as it does to a press.
    if (store.getState().playback.is !== 'dragging') pressOnToy(ring);
  },
  to: dragTo,
  end(made) {
    const { playback } = store.getState();
    if (made && playback.is === 'dragging') pressOnToy(playback.move.ring);
    else dispatch(dropRing);
  },
};

function pressToy(ring: number | null): void {
  const state = store.getState();
  if (selectTogglesVoice(state)) dispatch(toggleHandsFree);
  // A touch meant to turn the toy must not make the move that is being shown.
  else if (ring !== null && state.playback.is !== 'showing') pressOnToy(ring);
}

function PairButton(): ReactNode {
  const { toy } = useWords();
  const paired = useSelect((state) => selectCounting(state) === 'paired' && !selectMatching(state));
  if (!paired) return null;
  return (
    <button type="button" className={styles.pair} aria-label={toy.pair} onClick={does(pressPair)}>
      <span>1+2</span>
    </button>
  );
}

export function ToyTable(): ReactNode {
  const words = useWords();
  const toy = useSelect(useShallow(selectToy));
  const { rings, position, names, marked, drags, buttons } = toy;
  const tellsMovable = useSelect((state) => selectAided(state) && !selectMatching(state));
  const marksMovable = useSelect((state) => selectTakesHandMoves(state) && !selectPlaying(state));
  const main = useSelect(({ screen }) => screen === 'game' || screen === 'learn');
  const isOnce = useSelect(selectTogglesVoice);
  const focus = useSelect(useShallow(selectFocus));
  const { firstRing, ...parts } = words.toy.parts;
  const landmarks = { firstRing, handle: parts.handle, bar: parts.bar };

  const movable = tellsMovable ? movableRings(rings, position) : null;
  const active = [toy.move, toy.pointed].flatMap((move) => (move ? ringsMoved(move) : []));
  const nameOf = (ring: number): string =>
    words.toy.ring(ring, isOn(position, ring), movable && movable.includes(ring));
  return (
    <div className={styles.table} data-mirrored={toy.mirrored}>
      <div
        className={styles.toy}
        data-focus={focus.is}
        data-hints={toy.pointed !== null}
        data-named={names !== null}
        data-once={isOnce || undefined}
      >
        <Toy
          {...toy}
          progress={progress}
          focus={focus}
          buttons={buttons ? { label: words.toy.buttons, nameOf, main } : null}
          movable={buttons && marksMovable ? movable?.filter((ring) => !active.includes(ring)) : []}
          insetLabels={words.show.inset}
          marked={ringsOn(marked)}
          names={names && { landmarks, parts }[names]}
          label={words.toy.label(rings, spoken(words, rings, position))}
          description={words.toy.description}
          onPress={pressToy}
          onTurn={() => dispatch(noteTurn)}
          drag={drags ? DRAG : null}
        />
      </div>
      {buttons && rings > 1 && <PairButton />}
      <ViewButtons />
    </div>
  );
}
