import type { ComponentProps, ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { dragTo, progressOf } from '../../browser/clock';
import { ringsMoved } from '../../core/move';
import { isOn } from '../../core/position';
import { movableRings } from '../../core/rule';
import { selectAided } from '../../store/game/game';
import { selectTogglesVoice, toggleHandsFree } from '../../store/guide/handsFree';
import { selectExercise } from '../../store/learn/learn';
import { beginDrag, dropRing, pressPair, selectTakesHandMoves } from '../../store/moves';
import { noteTurn } from '../../store/preferences';
import {
  selectCounting,
  selectMatching,
  selectPlaying,
  selectScreen,
  selectShowsWhy,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { dispatch, store } from '../../store/store';
import { Toy } from '../../toy/Toy';
import { spoken } from '../format';
import { useMedia, useSelect, useWords } from '../hooks';
import { does, pressOnToy } from '../keys/actions';
import { onDemand } from '../parts/onDemand';
import { WhyPanel } from '../watch/panels';
import { selectFocus, selectToy } from './toyView';
import { ViewButtons } from './ViewButtons';
import styles from './ToyTable.module.css';

export const Explainer = onDemand(() => import('../../toy/marks/Inset'));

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

/** Whether the numerals are buttons. */
function selectHasButtons(state: State): boolean {
  if (state.screen === 'learn' && selectExercise(state).answers.length === 0) return false;
  return state.playback.is !== 'showing' && selectScreen(state).rings !== null;
}

function selectDrags(state: State): boolean {
  const isAnswered = state.screen === 'learn' && !selectExercise(state).answer;
  return selectHasButtons(state) && selectTakesHandMoves(state) && !isAnswered;
}

/** Matching and the guide share one camera, so that their toys can be compared. */
function useShape(): 'wide' | 'tall' | undefined {
  const isUpright = useMedia('(orientation: portrait)');
  const screen = useSelect((state) => selectScreen(state).run);
  if (screen === 'guide') return isUpright ? 'tall' : 'wide';
  return screen ? undefined : 'wide';
}

export function ToyTable(): ReactNode {
  const words = useWords();
  const toy = useSelect(useShallow(selectToy));
  const { rings, position } = toy;
  const buttons = useSelect(selectHasButtons);
  const drags = useSelect(selectDrags);
  const shape = useShape();
  const namesParts = useSelect(
    (state) => state.screen === 'learn' && selectExercise(state).task.name === 'ringOne',
  );
  const namesTip = useSelect(selectMatching);
  const tellsMovable = useSelect((state) => selectAided(state) && !selectMatching(state));
  const marksMovable = useSelect((state) => selectTakesHandMoves(state) && !selectPlaying(state));
  const main = useSelect(({ screen }) => screen === 'game' || screen === 'learn');
  const isOnce = useSelect((state) => selectTogglesVoice(state) || state.screen === 'learn');
  const focus = useSelect(useShallow(selectFocus));
  const showsWhy = useSelect(selectShowsWhy);
  const why = WhyPanel.useCode(showsWhy);
  const explainer = Explainer.useCode(focus.is === 'explain');
  const { parts } = words.toy;

  const movable = tellsMovable ? movableRings(rings, position) : null;
  const active = [toy.move, toy.pointed].flatMap((move) => (move ? ringsMoved(move) : []));
  const nameOf = (ring: number): string =>
    words.toy.ring(ring, isOn(position, ring), movable && movable.includes(ring));
  return (
    <div className={styles.table} data-mirrored={toy.mirrored} style={{ '--rings': rings }}>
      <div
        className={styles.toy}
        data-focus={focus.is}
        data-hints={toy.pointed !== null}
        data-once={isOnce || undefined}
      >
        <Toy
          {...toy}
          progress={progressOf(toy.move)}
          focus={focus}
          buttons={buttons ? { label: words.toy.buttons, nameOf, main } : null}
          movable={buttons && marksMovable ? movable?.filter((ring) => !active.includes(ring)) : []}
          insetLabels={words.show.inset}
          shape={showsWhy ? 'wide' : shape}
          explainer={explainer}
          names={
            namesParts && buttons ? parts : namesTip ? { bar: parts.bar, tip: parts.tip } : null
          }
          label={words.toy.label(rings, spoken(words, rings, position))}
          description={words.toy.description}
          onPress={pressToy}
          onTurn={showsWhy ? null : does(noteTurn)}
          drag={drags ? DRAG : null}
        />
      </div>
      {buttons && rings > 1 && <PairButton />}
      {why && <why.CallStack />}
      {!showsWhy && <ViewButtons />}
    </div>
  );
}
