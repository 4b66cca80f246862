import { VIEWS } from '../../core/views';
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
const VIEW_KEYS = { side: 'S', above: 'A', tip: 'T' };

/** Every key of the page. The first row that fits is taken, and Help lists them in this order. */
// prettier-ignore
const ACTIONS: Action[] = [
  { on: ['stages'], keys: [' ', ...FORWARD], label: (w) => w.show.next, act: () => stepLook(1) },
  { on: ['stages'], keys: BACK, label: (w) => w.show.previous, act: () => stepLook(-1) },
  { on: ['moves'], keys: [' ', ...FORWARD], label: (w) => w.show.nextMove, act: () => stepLook(1) },
  { on: ['moves'], keys: BACK, label: (w) => w.show.previousMove, act: () => stepLook(-1) },
  { on: ['moves'], keys: ['H'], label: (w) => w.show.lookClosely, act: does(lookClosely) },

  { on: ['watch'], keys: [' '], label: (w) => w.keys.playOrPause, act: does(togglePlay) },
  { on: ['watch'], keys: FORWARD, label: (w) => w.controls.stepForward, act: does(stepForward), repeats: true },
  { on: ['watch'], keys: BACK, label: (w) => w.controls.stepBack, act: does(stepBack), repeats: true },
  { on: ['watch', 'game'], keys: ['Home'], label: (w) => w.controls.reset, act: does(reset) },
  { on: ['watch'], keys: ['End'], label: (w) => w.controls.goToEnd, act: does(goToEnd) },
  { on: ['watch'], keys: ['−'], label: (w) => w.keys.slower, act: does(nudgeSpeed, -1), repeats: true },
  { on: ['watch'], keys: ['+'], label: (w) => w.keys.faster, act: does(nudgeSpeed, 1), repeats: true },

  { on: ['game'], keys: ['ArrowRight'], label: (w) => w.keys.moveForMe, act: does(moveForMe) },
  { on: ['game'], keys: BACK, label: (w) => w.game.undo, act: does(undo) },
  { on: ['watch', 'game'], keys: ['H'], label: (w) => w.controls.hint, act: does(hint) },
  { on: ['watch', 'game', 'match', 'lost'], keys: DIGITS, label: (w) => w.keys.ring, act: (key) => dispatch(pressRing, Number(key)), isRingPress: true },
  { on: ['match', 'lost'], keys: ['Enter'], label: (w) => w.match.apply, act: does(applyDraft) },

  { on: ['guide'], keys: [' ', ...FORWARD], label: (w) => w.guide.done, act: does(confirmStep) },
  { on: ['guide'], keys: DIGITS, label: (w) => w.keys.ringDone, act: (key) => dispatch(confirmRing, Number(key)) },
  { on: ['guide'], keys: BACK, label: (w) => w.controls.stepBack, act: does(repeatStep) },
  { on: ['guide'], keys: ['Home'], label: (w) => w.keys.toStart, act: does(jumpGuide, 'start') },
  { on: ['guide'], keys: ['End'], label: (w) => w.controls.goToEnd, act: does(jumpGuide, 'end') },
  { on: ['guide'], keys: ['H'], label: (w) => w.show.start, act: does(showHow) },
  { on: ['guide'], keys: ['−'], label: (w) => `${w.guide.handsFree} · ${w.keys.slower}`, act: does(nudgeHandPace, -1) },
  { on: ['guide'], keys: ['+'], label: (w) => `${w.guide.handsFree} · ${w.keys.faster}`, act: does(nudgeHandPace, 1) },

  ...VIEWS.map((view): Action => ({ on: EVERYWHERE, keys: [VIEW_KEYS[view]], label: (w) => w.view[view], act: does(chooseView, view) })),
  { on: EVERYWHERE, keys: ['C'], label: (w) => w.view.closeUp, act: does(toggleCloseUp) },
  { on: EVERYWHERE, keys: ['Escape'], label: (w) => w.close, act: does(escape) },
  { on: EVERYWHERE, keys: ['?'], label: (w) => w.header.help, act: does(openDialog, 'help') },
];

/** For a screen whose code loads later. */
export function addActions(actions: readonly Action[]): void {
  ACTIONS.push(...actions);
}

export function actionsIn({ screen, playback }: State): Action[] {
  const look = playback.is === 'showing' && (playback.isClose ? 'stages' : 'moves');
  return ACTIONS.filter(({ on }) => on.some((place) => place === screen || place === look));
}

export function pressOnToy(ring: number): void {
  actionsIn(store.getState())
    .find(({ isRingPress }) => isRingPress)
    ?.act(String(ring));
}

/** The screens of the switch on which a key does something. */
export function screensOf(key: string): RunScreen[] {
  const places = ACTIONS.filter(({ keys }) => keys.includes(key)).flatMap(({ on }) => on);
  return RUN_SCREENS.filter((screen) => places.includes(screen));
}
