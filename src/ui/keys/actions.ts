import type { Words } from '../../i18n/en';
import { RUN_SCREENS, type RunScreen } from '../../run/place';
import { confirmStep, confirmRing, jumpGuide, repeatStep } from '../../store/guide';
import { nudgeHandPace } from '../../store/handsFree';
import { hint, lookClosely, showHow } from '../../store/help';
import { applyDraft } from '../../store/matching';
import { moveForMe, pressRing } from '../../store/moves';
import { escape, openDialog } from '../../store/navigation';
import { reset, stepBack, stepForward, togglePlay } from '../../store/playback';
import { chooseView, toggleCloseUp } from '../../store/preferences';
import type { Screen } from '../../store/screens';
import { selectAtStart, selectFinished, selectSolved } from '../../store/selectors';
import { undo } from '../../store/shortcuts';
import type { State } from '../../store/state';
import { dispatch, store, type Transition } from '../../store/store';
import { goToEnd, nudgeSpeed } from '../../store/watch';
import { stepLook } from '../show/stepping';

export interface Action {
  /** Where it has a meaning. Show me how comes before the screen that it was opened on. */
  readonly on: readonly (Screen | 'stages' | 'moves')[];
  readonly keys: readonly string[];
  readonly label: (words: Words) => string;
  /** What its button shows, where that is only part of the label. */
  readonly brief?: (words: Words) => string;
  /** Whether it has nothing to do just now. */
  readonly idle?: (state: State) => boolean;
  readonly act: (key: string) => void;
  /** Holding the key repeats it, where a run of them costs nothing. */
  readonly repeats?: true;
  /** A press on the toy's own ring does the same. */
  readonly isRingPress?: true;
}

export function does<Args extends unknown[]>(
  transition: Transition<Args>,
  ...args: Args
): () => void {
  return () => dispatch(transition, ...args);
}

// A presenter's clicker sends PageDown and PageUp.
const FORWARD = ['ArrowRight', 'PageDown'];
const BACK = ['ArrowLeft', 'PageUp', 'Undo'];
export const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
const EVERYWHERE = ['watch', 'game', 'guide', 'match', 'lost', 'learn'] as const;

/** Every key of the page, and the buttons that do the same. The first row that fits is taken, and Help keeps the order. */
// prettier-ignore
export const ACTIONS = {
  nextStage: { on: ['stages'], keys: [' ', ...FORWARD], label: (w) => w.show.next, act: () => stepLook(1) },
  previousStage: { on: ['stages'], keys: BACK, label: (w) => w.show.previous, act: () => stepLook(-1) },
  nextMove: { on: ['moves'], keys: [' ', ...FORWARD], label: (w) => w.show.nextMove, act: () => stepLook(1) },
  previousMove: { on: ['moves'], keys: BACK, label: (w) => w.show.previousMove, act: () => stepLook(-1) },
  lookClosely: { on: ['moves'], keys: ['H'], label: (w) => w.show.lookClosely, act: does(lookClosely) },

  togglePlay: { on: ['watch'], keys: [' '], label: (w) => w.keys.playOrPause, act: does(togglePlay) },
  stepForward: { on: ['watch'], keys: FORWARD, label: (w) => w.controls.stepForward, act: does(stepForward), repeats: true, brief: (w) => w.controls.brief.forward, idle: selectFinished },
  stepBack: { on: ['watch'], keys: BACK, label: (w) => w.controls.stepBack, act: does(stepBack), repeats: true, brief: (w) => w.controls.brief.back, idle: selectAtStart },
  reset: { on: ['watch', 'game'], keys: ['Home'], label: (w) => w.controls.reset, act: does(reset) },
  goToEnd: { on: ['watch'], keys: ['End'], label: (w) => w.controls.goToEnd, act: does(goToEnd), brief: (w) => w.controls.brief.end, idle: selectSolved },
  slower: { on: ['watch'], keys: ['−'], label: (w) => w.keys.slower, act: does(nudgeSpeed, -1), repeats: true },
  faster: { on: ['watch'], keys: ['+'], label: (w) => w.keys.faster, act: does(nudgeSpeed, 1), repeats: true },

  moveForMe: { on: ['game'], keys: ['ArrowRight'], label: (w) => w.keys.moveForMe, act: does(moveForMe) },
  undo: { on: ['game'], keys: BACK, label: (w) => w.game.undo, act: does(undo), idle: selectAtStart },
  hint: { on: ['watch', 'game'], keys: ['H'], label: (w) => w.controls.hint, act: does(hint), idle: selectFinished },
  pressRing: { on: ['watch', 'game', 'match', 'lost'], keys: DIGITS, label: (w) => w.keys.ring, act: (key) => dispatch(pressRing, Number(key)), isRingPress: true },
  applyDraft: { on: ['match', 'lost'], keys: ['Enter'], label: (w) => w.match.apply, act: does(applyDraft) },

  confirmStep: { on: ['guide'], keys: [' ', ...FORWARD], label: (w) => w.guide.done, act: does(confirmStep) },
  confirmRing: { on: ['guide'], keys: DIGITS, label: (w) => w.keys.ringDone, act: (key) => dispatch(confirmRing, Number(key)) },
  repeatStep: { on: ['guide'], keys: BACK, label: (w) => w.controls.stepBack, act: does(repeatStep), brief: (w) => w.controls.brief.back, idle: selectAtStart },
  guideToStart: { on: ['guide'], keys: ['Home'], label: (w) => w.keys.toStart, act: does(jumpGuide, 'start') },
  guideToEnd: { on: ['guide'], keys: ['End'], label: (w) => w.controls.goToEnd, act: does(jumpGuide, 'end') },
  showHow: { on: ['guide'], keys: ['H'], label: (w) => w.show.start, act: does(showHow), idle: selectFinished },
  slowerHands: { on: ['guide'], keys: ['−'], label: (w) => `${w.guide.handsFree} · ${w.keys.slower}`, act: does(nudgeHandPace, -1) },
  fasterHands: { on: ['guide'], keys: ['+'], label: (w) => `${w.guide.handsFree} · ${w.keys.faster}`, act: does(nudgeHandPace, 1) },

  side: { on: EVERYWHERE, keys: ['S'], label: (w) => w.view.side, act: does(chooseView, 'side') },
  above: { on: EVERYWHERE, keys: ['A'], label: (w) => w.view.above, act: does(chooseView, 'above') },
  tip: { on: EVERYWHERE, keys: ['T'], label: (w) => w.view.tip, act: does(chooseView, 'tip') },
  closeUp: { on: EVERYWHERE, keys: ['C'], label: (w) => w.view.closeUp, act: does(toggleCloseUp) },
  escape: { on: EVERYWHERE, keys: ['Escape'], label: (w) => w.close, act: does(escape) },
  help: { on: EVERYWHERE, keys: ['?'], label: (w) => w.header.help, act: does(openDialog, 'help') },
} satisfies Record<string, Action>;

const actions: Action[] = Object.values(ACTIONS);

/** For a screen whose code loads later. */
export function addActions(more: readonly Action[]): void {
  actions.push(...more);
}

export function actionsIn({ screen, playback }: State): Action[] {
  const look = playback.is === 'showing' && (playback.isClose ? 'stages' : 'moves');
  return actions.filter(({ on }) => on.some((place) => place === screen || place === look));
}

export function pressOnToy(ring: number): void {
  actionsIn(store.getState())
    .find(({ isRingPress }) => isRingPress)
    ?.act(String(ring));
}

/** The screens of the switch on which a key does something. */
export function screensOf(key: string): RunScreen[] {
  const places = actions.filter(({ keys }) => keys.includes(key)).flatMap(({ on }) => on);
  return RUN_SCREENS.filter((screen) => places.includes(screen));
}
