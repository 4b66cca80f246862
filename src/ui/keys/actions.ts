import type { Words } from '../../i18n/en';
import { RUN_SCREENS, type RunScreen } from '../../run/run';
import { undo } from '../../store/game/shortcuts';
import { confirmRing, confirmStep, jumpGuide, repeatStep } from '../../store/guide/guide';
import { nudgeHandPace } from '../../store/guide/handsFree';
import { applyDraft } from '../../store/guide/matching';
import { answerWith, giveAnswer, goOn, skipTask, undoAnswer } from '../../store/learn/learn';
import { moveForMe, pressRing } from '../../store/moves';
import { escape, openDialog } from '../../store/navigation';
import { reset, stepBack, stepForward, togglePlay } from '../../store/playback';
import { chooseView, toggleCloseUp } from '../../store/preferences';
import { SCREEN_NAMES, type Screen } from '../../store/screens';
import { selectAtStart, selectFinished, selectSolved } from '../../store/selectors';
import { hint, lookClosely, showHow } from '../../store/showHow';
import type { State } from '../../store/state';
import { dispatch, store, type Transition } from '../../store/store';
import { goToEnd, nudgeSpeed } from '../../store/watch';
import { stepShown } from '../show/stepping';

export interface Action {
  /** The screens where it works. `stages` and `moves` are the two levels of Show me how. */
  readonly on: readonly (Screen | 'stages' | 'moves')[];
  readonly keys: readonly string[];
  readonly label: (words: Words) => string;
  /** What its button shows, where that is only part of the label. */
  readonly brief?: (words: Words) => string;
  /** Whether its button is greyed out. */
  readonly idle?: (state: State) => boolean;
  readonly act: (key: string) => void;
  /** Holding the key repeats it, where a run of them costs nothing. */
  readonly repeats?: true;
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

/** Every key of the page, and the buttons that do the same. The first that fits is taken, and Help keeps the order. */
export const ACTIONS = {
  nextStage: {
    on: ['stages'],
    keys: [' ', ...FORWARD],
    label: (w) => w.show.next,
    act: () => stepShown(1),
  },
  previousStage: {
    on: ['stages'],
    keys: BACK,
    label: (w) => w.show.previous,
    act: () => stepShown(-1),
  },
  nextMove: {
    on: ['moves'],
    keys: [' ', ...FORWARD],
    label: (w) => w.show.nextMove,
    act: () => stepShown(1),
  },
  previousMove: {
    on: ['moves'],
    keys: BACK,
    label: (w) => w.show.previousMove,
    act: () => stepShown(-1),
  },
  lookClosely: {
    on: ['moves'],
    keys: ['H'],
    label: (w) => w.show.lookClosely,
    act: does(lookClosely),
  },

  togglePlay: {
    on: ['watch'],
    keys: [' '],
    label: (w) => w.keys.playOrPause,
    act: does(togglePlay),
  },
  stepForward: {
    on: ['watch'],
    keys: FORWARD,
    label: (w) => w.controls.stepForward,
    brief: (w) => w.controls.brief.forward,
    idle: selectFinished,
    act: does(stepForward),
    repeats: true,
  },
  stepBack: {
    on: ['watch'],
    keys: BACK,
    label: (w) => w.controls.stepBack,
    brief: (w) => w.controls.brief.back,
    idle: selectAtStart,
    act: does(stepBack),
    repeats: true,
  },
  reset: {
    on: ['watch', 'game'],
    keys: ['Home'],
    label: (w) => w.controls.reset,
    act: does(reset),
  },
  goToEnd: {
    on: ['watch'],
    keys: ['End'],
    label: (w) => w.controls.goToEnd,
    brief: (w) => w.controls.brief.end,
    idle: selectSolved,
    act: does(goToEnd),
  },
  slower: {
    on: ['watch'],
    keys: ['−'],
    label: (w) => w.keys.slower,
    act: does(nudgeSpeed, -1),
    repeats: true,
  },
  faster: {
    on: ['watch'],
    keys: ['+'],
    label: (w) => w.keys.faster,
    act: does(nudgeSpeed, 1),
    repeats: true,
  },

  moveForMe: {
    on: ['game'],
    keys: ['ArrowRight'],
    label: (w) => w.keys.moveForMe,
    act: does(moveForMe),
  },
  undo: {
    on: ['game'],
    keys: BACK,
    label: (w) => w.game.undo,
    idle: selectAtStart,
    act: does(undo),
  },
  hint: {
    on: ['watch', 'game'],
    keys: ['H'],
    label: (w) => w.controls.hint,
    idle: selectFinished,
    act: does(hint),
  },
  pressRing: {
    on: ['watch', 'game', 'match', 'lost', 'learn'],
    keys: DIGITS,
    label: (w) => w.keys.ring,
    act: (key) => pressOnToy(Number(key)),
  },
  applyDraft: {
    on: ['match', 'lost'],
    keys: ['Enter'],
    label: (w) => w.match.apply,
    act: does(applyDraft),
  },

  confirmStep: {
    on: ['guide'],
    keys: [' ', ...FORWARD],
    label: (w) => w.guide.done,
    act: does(confirmStep),
  },
  confirmRing: {
    on: ['guide'],
    keys: DIGITS,
    label: (w) => w.keys.ringDone,
    act: (key) => dispatch(confirmRing, Number(key)),
  },
  repeatStep: {
    on: ['guide'],
    keys: BACK,
    label: (w) => w.controls.stepBack,
    brief: (w) => w.controls.brief.back,
    idle: selectAtStart,
    act: does(repeatStep),
  },
  guideToStart: {
    on: ['guide'],
    keys: ['Home'],
    label: (w) => w.keys.toStart,
    act: does(jumpGuide, 'start'),
  },
  guideToEnd: {
    on: ['guide'],
    keys: ['End'],
    label: (w) => w.controls.goToEnd,
    act: does(jumpGuide, 'end'),
  },
  showHow: {
    on: ['guide'],
    keys: ['H'],
    label: (w) => w.show.start,
    idle: selectFinished,
    act: does(showHow),
  },
  slowerHands: {
    on: ['guide'],
    keys: ['−'],
    label: (w) => `${w.guide.handsFree} · ${w.keys.slower}`,
    act: does(nudgeHandPace, -1),
  },
  fasterHands: {
    on: ['guide'],
    keys: ['+'],
    label: (w) => `${w.guide.handsFree} · ${w.keys.faster}`,
    act: does(nudgeHandPace, 1),
  },

  nextTask: { on: ['learn'], keys: ['PageDown'], label: (w) => w.keys.next, act: does(goOn) },
  previousTask: {
    on: ['learn'],
    keys: ['PageUp'],
    label: (w) => w.keys.previous,
    act: does(skipTask, -1),
  },
  undoAnswer: {
    on: ['learn'],
    keys: ['ArrowLeft', 'Undo'],
    label: (w) => w.game.undo,
    act: does(undoAnswer),
  },
  giveAnswer: { on: ['learn'], keys: ['H'], label: (w) => w.controls.hint, act: does(giveAnswer) },

  side: { on: SCREEN_NAMES, keys: ['S'], label: (w) => w.view.side, act: does(chooseView, 'side') },
  above: {
    on: SCREEN_NAMES,
    keys: ['A'],
    label: (w) => w.view.above,
    act: does(chooseView, 'above'),
  },
  tip: { on: SCREEN_NAMES, keys: ['T'], label: (w) => w.view.tip, act: does(chooseView, 'tip') },
  closeUp: {
    on: SCREEN_NAMES,
    keys: ['C'],
    label: (w) => w.view.closeUp,
    act: does(toggleCloseUp),
  },
  escape: { on: SCREEN_NAMES, keys: ['Escape'], label: (w) => w.close, act: does(escape) },
  help: {
    on: SCREEN_NAMES,
    keys: ['?'],
    label: (w) => w.header.help,
    act: does(openDialog, 'help'),
  },
} satisfies Record<string, Action>;

const actions: readonly Action[] = Object.values(ACTIONS);

export function actionsIn({ screen, playback }: State): Action[] {
  const look = playback.is === 'showing' && (playback.isClose ? 'stages' : 'moves');
  return actions.filter(({ on }) => on.some((place) => place === screen || place === look));
}

export function pressOnToy(ring: number): void {
  dispatch(store.getState().screen === 'learn' ? answerWith : pressRing, ring);
}

/** The screens of the switch on which a key does something. */
export function screensOf(key: string): RunScreen[] {
  const places = actions.filter(({ keys }) => keys.includes(key)).flatMap(({ on }) => on);
  return RUN_SCREENS.filter((screen) => places.includes(screen));
}
