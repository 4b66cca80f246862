import { holdsWork, isSamePuzzle } from '../run/place';
import { openOn, setDraftAside, unfinishedGames, weighDraft } from '../run/places';
import { directionOf, fullRun, isFinished, restarted, type Run } from '../run/run';
import { FIRST_COURSE } from './courseState';
import { FIRST_LEVEL } from './game';
import { passCheck } from './guide';
import { pauseHandsFree, withHandsFree } from './handsFree';
import { stopShowing, toggleObstacle } from './help';
import { SCREENS, type Screen } from './screens';
import { selectMatching } from './selectors';
import { atRest, type State } from './state';

/** Hands-free ends where the guide is left for another button of the switch. */
function switchTo(state: State, screen: Screen): State {
  if (state.screen === screen) return state;
  const left = SCREENS[screen].run === 'guide' ? state : withHandsFree(state, undefined);
  return { ...atRest(left), screen, previous: state.screen };
}

/** Leaves Learn, or cancels a match, whose rings are then offered. */
export function goBack(state: State): State {
  if (!SCREENS[state.screen].closes) return state;
  const left = selectMatching(state) ? setDraftAside(state) : state;
  return {
    ...atRest(left),
    screen: state.previous,
    previous: state.open.guide ? 'guide' : 'watch',
  };
}

export function openWatch(state: State): State {
  return switchTo(state, 'watch');
}

/** An unfinished game waits. Otherwise a toy chosen in Watch sets the game, or else the last stays. */
function gameToOpen(state: State): Run {
  const last = openOn(state, 'game');
  if (last && (holdsWork(last) || !state.watchSetsGame)) return last.run;
  if (!state.watchSetsGame) return fullRun(FIRST_LEVEL, 'off');
  const { watch } = state.open;
  const start = restarted(watch);
  const run = isFinished(start) ? fullRun(watch.route.rings, directionOf(watch)) : start;
  const begun = unfinishedGames(state).find((game) =>
    isSamePuzzle({ screen: 'game', run: game }, { screen: 'game', run }),
  );
  return begun ?? run;
}

export function openGame(state: State): State {
  if (state.screen === 'game') return state;
  const game = gameToOpen(state);
  return {
    ...switchTo(state, 'game'),
    open: { ...state.open, game },
    watchSetsGame: false,
  };
}

export function openMatch(state: State): State {
  if (selectMatching(state)) return state;
  return switchTo(state.screen === 'guide' ? setDraftAside(state) : weighDraft(state), 'match');
}

/** The picture begins as the position that the guide expects. It answers a check, too. */
export function openLost(state: State): State {
  return switchTo(setDraftAside(passCheck(state)), 'lost');
}

/** Once its own code has arrived, Learn takes up its saved place: see courseWork.ts. */
export function openLearn(state: State, inRecipe = false): State {
  if (state.screen === 'learn') return state;
  return { ...switchTo(state, 'learn'), course: { ...FIRST_COURSE, inRecipe } };
}

/** A dialog covers the guide, whose moves would go by unseen. */
export function openDialog(state: State, dialog: State['dialog']): State {
  return { ...pauseHandsFree(state), dialog };
}

/** Escape leaves the innermost thing: a look, Learn or the match, or Hands-free. */
export function escape(state: State): State {
  const { playback, feedback } = state;
  if (playback.is === 'showing') return stopShowing(state);
  if (feedback?.kind === 'refusal' && feedback.closeUp) return toggleObstacle(state);
  return SCREENS[state.screen].closes ? goBack(state) : withHandsFree(state, undefined);
}
