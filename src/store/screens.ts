import { isSameRun, type Mode } from '../run/kept';
import { fullRoute } from '../run/route';
import { directionOf, isFinished, newRun, restarted, type Run } from '../run/run';
import { stopShowing } from './help';
import { leaveLesson } from './lesson';
import { cancelMatching } from './matching';
import { atRest } from './runs';
import { selectOwnScreen } from './selectors';
import type { State } from './state';

/** The game that the Watch run sets: its start, unless that leaves nothing to do. */
function gameFromWatch({ open: { watch } }: State): Run {
  const game = restarted(watch);
  return isFinished(game) ? newRun(fullRoute(watch.route.rings, directionOf(watch))) : game;
}

/** A game that was only glanced at is let go, so that the next one follows Watch again. */
function leave(state: State): State {
  const run = state.open.try;
  const glanced =
    selectOwnScreen(state).is === 'try' &&
    run !== null &&
    isSameRun({ screen: 'try', run }, { screen: 'try', run: gameFromWatch(state) });
  return atRest(glanced ? { ...state, open: { ...state.open, try: null } } : state);
}

export function openWatch(state: State): State {
  return state.screen.is === 'watch' ? state : { ...leave(state), screen: { is: 'watch' } };
}

export function openGame(state: State): State {
  if (state.screen.is === 'try') return state;
  const game = state.open.try;
  // A win that was taken to Watch for review is still there to come back to.
  const run =
    game && (!isFinished(game) || game.route === state.open.watch.route)
      ? game
      : gameFromWatch(state);
  return { ...atRest(state), screen: { is: 'try' }, open: { ...state.open, try: run } };
}

export function openMatch(state: State): State {
  const own = selectOwnScreen(state);
  if (own.is === 'match') return leaveLesson(state);
  const from: Mode = own.is;
  // Coming from the guide, the picture must be the position that the guide expects.
  return {
    ...atRest(state),
    screen: { is: 'match', from },
    draft: from === 'guide' ? null : state.draft,
  };
}

/** Escape leaves the innermost thing: a close look, the spoken guide, the lesson or the match. */
export function escape(state: State): State {
  const { playback, feedback, screen } = state;
  if (playback.is === 'showing') return stopShowing(state);
  if (playback.is === 'speaking' || (feedback?.kind === 'refusal' && feedback.closeUp))
    return atRest(state);
  return screen.is === 'lesson' ? leaveLesson(state) : cancelMatching(state);
}
