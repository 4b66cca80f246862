import type { ComponentProps, ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { dragTo, progress } from '../../browser/clock';
import { ringsOn } from '../../core/position';
import { selectTogglesVoice, toggleHandsFree } from '../../store/handsFree';
import { beginDrag, dropRing } from '../../store/moves';
import { noteTurn } from '../../store/preferences';
import { selectHoldsBack } from '../../store/selectors';
import { dispatch, store } from '../../store/store';
import { Toy } from '../../toy/Toy';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { pressOnToy } from '../keys/actions';
import { selectFocus, selectToy } from './picture';
import { PairButton, useRingButtons } from './RingButtons';
import styles from './ToyTable.module.css';
import { ViewButtons } from './ViewButtons';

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

export function ToyTable(): ReactNode {
  const words = useWords();
  const toy = useSelect(useShallow(selectToy));
  const { names, marked, drags, ...picture } = toy;
  const buttons = useRingButtons(toy);
  const isOnce = useSelect((state) => selectTogglesVoice(state) || selectHoldsBack(state));
  const focus = useSelect(useShallow(selectFocus));
  const { firstRing, ...parts } = words.toy.parts;
  const landmarks = { firstRing, handle: parts.handle, bar: parts.bar };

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
          {...picture}
          progress={progress}
          focus={focus}
          buttons={buttons}
          insetLabels={words.show.inset}
          marked={ringsOn(marked)}
          names={names && { landmarks, parts }[names]}
          label={words.toy.label(picture.rings, spoken(words, picture.rings, picture.position))}
          description={words.toy.description}
          onPress={pressToy}
          onTurn={() => dispatch(noteTurn)}
          drag={drags ? DRAG : null}
        />
      </div>
      {buttons && <PairButton />}
      <ViewButtons />
    </div>
  );
}
