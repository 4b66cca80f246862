import type { ComponentProps, ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { dragTo, progress } from '../../browser/clock';
import { ringsOn } from '../../core/position';
import { selectTogglesVoice, toggleHandsFree } from '../../store/guide';
import { beginDrag, endDrag, pressRing } from '../../store/moves';
import { noteTurn } from '../../store/preferences';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { Toy } from '../../toy/Toy';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { selectFocus, selectToy } from './picture';
import { PairButton, useRingButtons } from './RingButtons';
import styles from './ToyTable.module.css';
import { ViewButtons } from './ViewButtons';

const DRAG: ComponentProps<typeof Toy>['drag'] = {
  begin: (ring) => dispatch(beginDrag, ring),
  to: dragTo,
  end: (made) => dispatch(endDrag, made),
};

function pressToy(state: State, ring: number | null): State {
  if (selectTogglesVoice(state)) return toggleHandsFree(state);
  // A touch meant to turn the toy must not make the move that is being shown.
  return ring === null || state.playback.is === 'showing' ? state : pressRing(state, ring);
}

export function ToyTable(): ReactNode {
  const words = useWords();
  const toy = useSelect(useShallow(selectToy));
  const { names, marked, drags, ...picture } = toy;
  const buttons = useRingButtons(toy);
  const speaking = useSelect(selectTogglesVoice);
  const focus = useSelect(useShallow(selectFocus));
  const { firstRing, ...parts } = words.toy.parts;
  const landmarks = { firstRing, handle: parts.handle, bar: parts.bar };

  return (
    <div className={styles.table} data-mirrored={toy.mirrored}>
      <div className={styles.toy} data-focus={focus.is} data-once={speaking || undefined}>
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
          onPress={(ring) => dispatch(pressToy, ring)}
          onTurn={() => dispatch(noteTurn)}
          drag={drags ? DRAG : null}
        />
      </div>
      {buttons && <PairButton />}
      <ViewButtons />
    </div>
  );
}
