import { holdsWork, isSamePuzzle, latestOn } from '../run/keeping';
import { routeOf } from '../run/route';
import { directionOf, fullRun, isFinished, newRun } from '../run/run';
import { FIRST_LEVEL } from './game/game';
import { pauseHandsFree } from './guide/handsFree';
import { enterLearn } from './learn/learn';
import { identify, replaceWith, showRun } from './runs';
import { SCREENS, type Screen } from './screens';
import { selectDefaults, selectMatching } from './selectors';
import { stopShowing, toggleObstacle } from './showHow';
import { atRest, type State } from './state';

/** Hands-free is paused for as long as a screen of the guide's is showing, and otherwise ends. */
function switchTo(state: State, screen: Screen): State {
  if (state.screen === screen) return state;
  const handsFree = state.handsFree && SCREENS[screen].run === 'guide' ? 'paused' : null;
  return { ...atRest(state), screen, previous: state.screen, offer: null, draft: null, handsFree };
}

/** Leaves Learn, or cancels a match. */
export function goBack(state: State): State {
  const { screen, previous, open } = state;
  if (!SCREENS[screen].closes) return state;
  const left = SCREENS[previous].rings === 'matches' ? openMatch(state) : switchTo(state, previous);
  return { ...left, screen: previous, previous: open.guide ? 'guide' : 'watch' };
}

export function openWatch(state: State): State {
  return switchTo(state, 'watch');
}

/** An unfinished game waits. Otherwise a toy chosen in Watch sets the game, or else the last stays. */
export function openGame(state: State): State {
  if (state.screen === 'game') return state;
  const { watchSetsGame, open, runs } = state;
  const opened = { ...state, watchSetsGame: false };
  const last = open.game ?? latestOn(runs, 'game');
  if (last && (holdsWork(last) || !watchSetsGame)) return showRun(opened, last);

  const { rings, start, goal } = open.watch.route;
  const watched =
    start === goal ? fullRun(rings, directionOf(open.watch)).route : routeOf(rings, start, goal);
  const game = newRun(
    watchSetsGame ? watched : fullRun(FIRST_LEVEL, 'off').route,
    selectDefaults(state),
  );
  const begun = runs.find((run) => run.screen === 'game' && isSamePuzzle(run, game));
  if (begun && !isFinished(begun)) return showRun(opened, begun);
  return replaceWith(...identify(opened, 'game', game));
}

/** Rings that were entered, and that no guide has followed, are there again. */
export function openMatch(state: State): State {
  if (selectMatching(state)) return state;
  const { entered, runs, open } = state;
  const guide = open.guide ?? latestOn(runs, 'guide');
  const draft = entered && entered.touched > (guide?.touched ?? 0) ? entered : null;
  return { ...switchTo(state, 'match'), open: { ...open, guide }, draft };
}

/** The picture begins as the position that the guide expects. */
export function openLost(state: State): State {
  return switchTo(state, 'lost');
}

export function openLearn(state: State, atRecipe = false): State {
  return state.screen === 'learn' ? state : enterLearn(switchTo(state, 'learn'), atRecipe);
}

/** A dialog covers the guide, whose moves would go by unseen. */
export function openDialog(state: State, dialog: State['dialog']): State {
  return { ...pauseHandsFree(state), dialog };
}

/** Escape leaves the innermost thing: a close look, Learn or the match, a tab, or Hands-free. */
export function escape(state: State): State {
  const { screen, playback, feedback } = state;
  if (playback.is === 'showing') return stopShowing(state);
  if (feedback?.kind === 'refusal' && feedback.closeUp) return toggleObstacle(state);
  if (SCREENS[screen].closes) return goBack(state);
  return screen === 'watch' ? { ...state, tab: null } : { ...state, handsFree: null };
}
